#pragma once

#include <QImage>
#include <QProcess>

#include <memory>

namespace twenty48::testing {

/// A screen with real key and pointer events: a private X server, or on Windows the desktop that the test runs on.
class VirtualDesktop {
public:
    VirtualDesktop();
    ~VirtualDesktop();
    Q_DISABLE_COPY_MOVE(VirtualDesktop)

    void start(QProcess& process, const QString& program, const QStringList& arguments) const;
    /// Waits for the process's window, puts its inside at the top left, and gives it the keyboard.
    bool focusWindowOf(const QProcess& process) const;
    /// Sends the events of a command for xdotool, to its end. Safe on any `QThread`.
    bool send(const QStringList& command) const;
    /// By XKB's name for it.
    bool setLayout(const QString& layout) const;
    QImage screen() const;

    /// Tells the process, as the system would, that the user is logging out.
    static void logOut(QProcess& process);
    /// Stops it where it is, for good.
    static void freeze(const QProcess& process);

private:
    struct Server;
    std::unique_ptr<Server> m_server;
};

} // namespace twenty48::testing
