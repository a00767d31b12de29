#include "app/desktop/single_instance.h"

#include "app/platform/desktop_session.h"
#include "app/platform/paths.h"

#include <QCryptographicHash>
#include <QDataStream>
#include <QDateTime>
#include <QDeadlineTimer>
#include <QDir>
#include <QSaveFile>
#include <QThread>
#include <QTimer>
#include <QUuid>

namespace twenty48::app {
namespace {

/// How long a first window gets to answer, or to finish closing.
constexpr std::chrono::seconds claimPatience{10};
/// The first frame does not wait for the inbox. Requests that come meanwhile wait in it.
constexpr std::chrono::milliseconds inboxDelay{100};
constexpr QDataStream::Version requestFormat = QDataStream::Qt_6_0;

QString inboxOf(const QString& dataFolder)
{
    const QByteArray hash =
        QCryptographicHash::hash(platform::canonicalName(dataFolder).toUtf8(), QCryptographicHash::Sha1);
    const QString parent = platform::runtimeFolder();
    return parent.isEmpty() ? QString() : parent + "/twenty48-" + QString::fromLatin1(hash.toHex().left(16));
}

QString created(const QString& folder)
{
    QDir().mkpath(folder);
    return folder;
}

bool writeRequest(const QString& path, const SingleInstance::Request& request)
{
    QSaveFile file(path);
    if (!file.open(QIODevice::WriteOnly))
        return false;
    QDataStream stream(&file);
    stream.setVersion(requestFormat);
    stream << request.arguments << request.workingFolder << request.activationToken;
    return file.flush() && file.commit();
}

std::optional<SingleInstance::Request> readRequest(const QString& path)
{
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        return std::nullopt;
    QDataStream stream(&file);
    stream.setVersion(requestFormat);
    SingleInstance::Request request;
    stream >> request.arguments >> request.workingFolder >> request.activationToken;
    return stream.status() == QDataStream::Ok ? std::optional(request) : std::nullopt;
}

} // namespace

SingleInstance::SingleInstance(const QString& dataFolder) : m_lock(created(dataFolder)), m_inbox(inboxOf(dataFolder)) {}

SingleInstance::~SingleInstance()
{
    if (m_watcher)
        QDir().rmdir(m_inbox);
}

SingleInstance::Claim SingleInstance::claim(const Request& request)
{
    QString posted;
    for (const QDeadlineTimer deadline(claimPatience); !m_lock.tryLock(); QThread::msleep(10)) {
        if (posted.isEmpty() && !m_inbox.isEmpty()) {
            platform::allowFocusHandOver();
            const QString path = created(m_inbox) + '/' + QUuid::createUuid().toString(QUuid::Id128) + ".request";
            posted = writeRequest(path, request) ? path : QString();
        }
        if (!posted.isEmpty() && !QFile::exists(posted))
            return Claim::HandedOver;
        // Only one of the two processes can delete the file, so a request is never both refused and carried out.
        if (deadline.hasExpired())
            return posted.isEmpty() || QFile::remove(posted) ? Claim::Refused : Claim::HandedOver;
    }
    // A window that was on its way out has left the request to this one.
    if (!posted.isEmpty())
        QFile::remove(posted);
    if (!m_inbox.isEmpty())
        QTimer::singleShot(inboxDelay, this, &SingleInstance::watchInbox);
    return Claim::Owner;
}

void SingleInstance::watchInbox()
{
    m_watcher.emplace();
    connect(&*m_watcher, &QFileSystemWatcher::directoryChanged, this, &SingleInstance::takeRequests);
    takeRequests();
}

void SingleInstance::takeRequests()
{
    // At first, and again if a cleaner of temporary files has deleted the inbox.
    if (m_watcher->directories().isEmpty())
        m_watcher->addPath(created(m_inbox));
    for (const QFileInfo& file : QDir(m_inbox).entryInfoList(QDir::Files, QDir::Time | QDir::Reversed)) {
        if (file.suffix() != "request") // A name filter would bring Qt's regular expressions into every launch.
            continue;
        // A launch that was killed while it waited must not start a game days later.
        const bool isAbandoned =
            file.lastModified().secsTo(QDateTime::currentDateTimeUtc()) > 2 * claimPatience.count();
        const std::optional<Request> request = readRequest(file.filePath());
        if (QFile::remove(file.filePath()) && request && !isAbandoned)
            emit requested(*request);
    }
}

} // namespace twenty48::app
