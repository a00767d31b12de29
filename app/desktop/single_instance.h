#pragma once

#include "app/platform/folder_lock.h"

#include <QLocalServer>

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
        /// Empty if it has no name that can be used.
        QString workingFolder;
        /// On Wayland, lets the window take the focus.
        QByteArray activationToken;
    };

    /// Creates the folder if it can.
    explicit SingleInstance(const QString& dataFolder);

    Claim claim(const Request& request);

signals:
    void requested(const twenty48::app::SingleInstance::Request& request);

private:
    bool handOver(const Request& request) const;
    void listen();

    platform::FolderLock m_lock;
    QString m_socketPath;
    QLocalServer m_server;
};

} // namespace twenty48::app
