#include "tests/end_to_end/virtual_desktop.h"

#include "tests/support/suite.h"

#include <QTemporaryDir>

#include <csignal>

namespace twenty48::testing {
namespace {

constexpr int screenSide = 800;
constexpr int desktopPatience = 60'000;

} // namespace

struct VirtualDesktop::Server {
    QTemporaryDir folder;
    QProcess process;
    QString display;
};

VirtualDesktop::VirtualDesktop() : m_server(std::make_unique<Server>())
{
    QProcess& xvfb = m_server->process;
    xvfb.start("Xvfb", {"-displayfd", "1", "-nolisten", "tcp", "-noreset", "-fbdir", m_server->folder.path(), "-screen",
                        "0", QString("%1x%1x24").arg(screenSide)});
    while (!xvfb.canReadLine()) {
        if (!xvfb.waitForReadyRead(desktopPatience))
            qFatal("Xvfb did not start: %s %s", qPrintable(xvfb.errorString()),
                   xvfb.readAllStandardError().constData());
    }
    m_server->display = ':' + QString::fromLatin1(xvfb.readLine().trimmed());
}

VirtualDesktop::~VirtualDesktop()
{
    m_server->process.terminate();
    m_server->process.waitForFinished();
}

void VirtualDesktop::start(QProcess& process, const QString& program, const QStringList& arguments) const
{
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    environment.insert("DISPLAY", m_server->display);
    environment.insert("QT_QPA_PLATFORM", "xcb");
    environment.insert("QT_FONT_DPI", "96");
    process.setProcessEnvironment(environment);
    process.setProcessChannelMode(QProcess::ForwardedErrorChannel);
    process.start(program, arguments);
    process.waitForStarted();
}

bool VirtualDesktop::focusWindowOf(const QProcess& process) const
{
    const QString pid = QString::number(process.processId());
    // The search fails now and then on a window that goes away while it looks.
    for (int attempt = 0; attempt < 3; ++attempt) {
        if (send({"search", "--sync", "--all", "--onlyvisible", "--pid", pid, "--name", "^Twenty48$", "windowmove", "0",
                  "0", "windowfocus", "--sync"}))
            return true;
    }
    return false;
}

bool VirtualDesktop::send(const QStringList& command) const
{
    QProcess tool;
    start(tool, "xdotool", command);
    return tool.waitForFinished(desktopPatience) && tool.exitCode() == 0;
}

bool VirtualDesktop::setLayout(const QString& layout) const
{
    QProcess tool;
    start(tool, "setxkbmap", {"-layout", layout});
    return tool.waitForFinished(desktopPatience) && tool.exitCode() == 0;
}

QImage VirtualDesktop::screen() const
{
    // An XWD file, which ends with the pixels.
    const QByteArray pixels =
        readFile(m_server->folder.filePath("Xvfb_screen0")).right(qsizetype{screenSide} * screenSide * 4);
    return QImage(reinterpret_cast<const uchar*>(pixels.constData()), screenSide, screenSide, QImage::Format_RGB32)
        .copy();
}

void VirtualDesktop::logOut(QProcess& process)
{
    process.terminate();
}

void VirtualDesktop::freeze(const QProcess& process)
{
    kill(static_cast<pid_t>(process.processId()), SIGSTOP);
}

} // namespace twenty48::testing
