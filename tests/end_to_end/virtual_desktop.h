#pragma once

#include <QImage>
#include <QProcess>
#include <QTemporaryDir>

namespace twenty48::testing {

/// A private X server, with real key and pointer events from xdotool.
class VirtualDesktop {
public:
    VirtualDesktop();
    ~VirtualDesktop();
    Q_DISABLE_COPY_MOVE(VirtualDesktop)

    void start(QProcess& process, const QString& program, const QStringList& arguments) const;
    /// Waits for the process's window, puts it at the top left, and gives it the keyboard.
    bool focusWindowOf(const QProcess& process) const;
    /// Runs xdotool to its end, and returns its output; nothing if it failed.
    std::optional<QByteArray> xdotool(const QStringList& arguments) const;
    QImage screen() const;

private:
    QTemporaryDir m_folder;
    QProcess m_server;
    QString m_display;
};

} // namespace twenty48::testing
