#include "app/desktop/single_instance.h"

#include "app/platform/activation.h"
#include "app/platform/paths.h"

#include <QCryptographicHash>
#include <QDataStream>
#include <QDeadlineTimer>
#include <QDir>
#include <QLocalSocket>
#include <QThread>

namespace twenty48::app {
namespace {

/// How long a first window gets to start listening, or to finish closing, in milliseconds.
constexpr int claimPatience = 5000;

QString socketPathFor(const QString& dataFolder)
{
    const QByteArray hash =
        QCryptographicHash::hash(platform::canonicalName(dataFolder).toUtf8(), QCryptographicHash::Sha1);
    return platform::localSocketPath("twenty48-" + QString::fromLatin1(hash.toHex().left(16)));
}

QString created(const QString& folder)
{
    QDir().mkpath(folder);
    return folder;
}

} // namespace

SingleInstance::SingleInstance(const QString& dataFolder)
    : m_lock(created(dataFolder)), m_socketPath(socketPathFor(dataFolder))
{
}

SingleInstance::Claim SingleInstance::claim(const Request& request)
{
    for (const QDeadlineTimer deadline(claimPatience); !deadline.hasExpired(); QThread::msleep(20)) {
        if (handOver(request))
            return Claim::HandedOver;
        if (m_lock.tryLock()) {
            listen();
            return Claim::Owner;
        }
    }
    return Claim::Refused;
}

bool SingleInstance::handOver(const Request& request) const
{
    QLocalSocket socket;
    socket.connectToServer(m_socketPath);
    if (!socket.waitForConnected(claimPatience))
        return false;
    platform::shareLeaveToActivate();
    QDataStream stream(&socket);
    stream << request.arguments << request.workingFolder << request.activationToken;
    // Only an answer shows that the window is not on its way out.
    return socket.waitForReadyRead(claimPatience);
}

void SingleInstance::listen()
{
    QLocalServer::removeServer(m_socketPath);
    m_server.setSocketOptions(QLocalServer::UserAccessOption);
    m_server.listen(m_socketPath);
    connect(&m_server, &QLocalServer::newConnection, this, [this] {
        while (QLocalSocket* socket = m_server.nextPendingConnection()) {
            connect(socket, &QLocalSocket::disconnected, socket, &QObject::deleteLater);
            connect(socket, &QLocalSocket::readyRead, this, [this, socket] {
                QDataStream stream(socket);
                Request request;
                stream.startTransaction();
                stream >> request.arguments >> request.workingFolder >> request.activationToken;
                if (!stream.commitTransaction())
                    return;
                socket->putChar('\n');
                socket->flush();
                emit requested(request);
            });
        }
    });
}

} // namespace twenty48::app
