#pragma once

#include "app/platform/file_system.h"

#include <QFileSystemWatcher>

#include <cstdint>
#include <optional>

namespace twenty48::app {

/// Lets one window own a data folder. A later launch leaves its command line as a file in an inbox, and the window
/// takes it by deleting the file. A local socket would need Qt Network, whose libraries cost 2 MB of memory.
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
    ~SingleInstance() override;

    Claim claim(const Request& request);

signals:
    void requested(const twenty48::app::SingleInstance::Request& request);

private:
    void watchInbox();
    void takeRequests();

    platform::FolderLock m_lock;
    /// Outside the data folder, which may be full or read-only. Empty if the system has no private place for it.
    QString m_inbox;
    std::optional<QFileSystemWatcher> m_watcher;
};

} // namespace twenty48::app
