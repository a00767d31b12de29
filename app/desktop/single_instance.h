#pragma once

#include <QLocalServer>
#include <QLockFile>

#include <memory>

namespace twenty48::app {

/// Lets one window own a data folder. Later launches hand their command lines to it over a local socket.
class SingleInstance : public QObject {
    Q_OBJECT

public:
    enum class Claim : std::uint8_t {
        Owner,
        HandedOver,
        /// Another process holds the folder, and cannot be reached.
        Refused,
    };

    struct Request {
        QStringList arguments;
        QString workingFolder;
        /// On Wayland, lets the window take the focus.
        QByteArray activationToken;
    };

    explicit SingleInstance(const QString& dataFolder);

    Claim claim(const Request& request);

signals:
    void requested(const twenty48::app::SingleInstance::Request& request);

private:
    bool handOver(const Request& request) const;
    bool lock();
    void listen();

    QString m_dataFolder;
    QString m_socketPath;
    std::unique_ptr<QLockFile> m_lock;
    QLocalServer m_server;
};

} // namespace twenty48::app
