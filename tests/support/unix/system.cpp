#include "tests/support/system.h"

#include <QProcess>
#include <QTemporaryDir>

#include <csignal>

#include <sys/stat.h>

namespace twenty48::testing {

void useScratchHome()
{
    static const QTemporaryDir home;
    if (!home.isValid())
        qFatal("cannot make a scratch home folder");
    for (const char* name : {"HOME", "XDG_RUNTIME_DIR"})
        qputenv(name, QFile::encodeName(home.path()));
    for (const char* name : {"XDG_DATA_HOME", "XDG_CONFIG_HOME", "XDG_CACHE_HOME", "XDG_STATE_HOME", "DISPLAY",
                             "WAYLAND_DISPLAY", "XDG_CURRENT_DESKTOP", "XDG_ACTIVATION_TOKEN", "DESKTOP_STARTUP_ID"})
        qunsetenv(name);
    qputenv("DBUS_SESSION_BUS_ADDRESS", "disabled:");
    qputenv("LC_ALL", "C.UTF-8");
}

void startInterruptible(QProcess& process, const QString& program, const QStringList& arguments)
{
    process.start(program, arguments);
}

bool pressCtrlC(const QProcess& process)
{
    return kill(static_cast<pid_t>(process.processId()), SIGINT) == 0;
}

QString deviceOrPipeIn(const QString& folder)
{
    QString pipe = folder + "/pipe";
    if (mkfifo(QFile::encodeName(pipe), S_IRUSR | S_IWUSR) != 0)
        qFatal("cannot make a pipe");
    return pipe;
}

} // namespace twenty48::testing
