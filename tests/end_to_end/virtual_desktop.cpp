#include "tests/end_to_end/virtual_desktop.h"

#include "tests/support/suite.h"

namespace twenty48::testing {
namespace {

constexpr int screenSide = 800;
constexpr int desktopPatience = 60'000;

} // namespace

VirtualDesktop::VirtualDesktop()
{
    m_server.start("Xvfb", {"-displayfd", "1", "-nolisten", "tcp", "-noreset", "-fbdir", m_folder.path(), "-screen",
                            "0", QString("%1x%1x24").arg(screenSide)});
    while (!m_server.canReadLine()) {
        if (!m_server.waitForReadyRead(desktopPatience))
            qFatal("Xvfb did not start: %s %s", qPrintable(m_server.errorString()),
                   m_server.readAllStandardError().constData());
    }
    m_display = ':' + QString::fromLatin1(m_server.readLine().trimmed());
}

VirtualDesktop::~VirtualDesktop()
{
    m_server.terminate();
    m_server.waitForFinished();
}

void VirtualDesktop::start(QProcess& process, const QString& program, const QStringList& arguments) const
{
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    environment.insert("DISPLAY", m_display);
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
        if (xdotool({"search", "--sync", "--all", "--onlyvisible", "--pid", pid, "--name", "^Twenty48$", "windowmove",
                     "0", "0", "windowfocus", "--sync"}))
            return true;
    }
    return false;
}

std::optional<QByteArray> VirtualDesktop::xdotool(const QStringList& arguments) const
{
    QProcess tool;
    start(tool, "xdotool", arguments);
    if (!tool.waitForFinished(desktopPatience) || tool.exitCode() != 0)
        return std::nullopt;
    return tool.readAllStandardOutput();
}

QImage VirtualDesktop::screen() const
{
    // An XWD file, which ends with the pixels.
    const QByteArray pixels = readFile(m_folder.filePath("Xvfb_screen0")).right(qsizetype{screenSide} * screenSide * 4);
    return QImage(reinterpret_cast<const uchar*>(pixels.constData()), screenSide, screenSide, QImage::Format_RGB32)
        .copy();
}

} // namespace twenty48::testing
