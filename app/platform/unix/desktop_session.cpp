#include "app/platform/desktop_session.h"

#include <QGuiApplication>
#include <QSocketNotifier>
#include <QWindow>

#include <array>
#include <csignal>

#include <unistd.h>

namespace twenty48::app::platform {
namespace {

/// Qt's Wayland plugin reads it whenever a window asks for the focus.
constexpr const char* tokenVariable = "XDG_ACTIVATION_TOKEN";

} // namespace

QByteArray activationToken()
{
    // GLib 2.74, and so GNOME 43, passes the token only under its X11 name.
    return qgetenv(qEnvironmentVariableIsEmpty(tokenVariable) ? "DESKTOP_STARTUP_ID" : tokenVariable);
}

void adoptActivationToken(const QByteArray& token)
{
    if (token.isEmpty())
        qunsetenv(tokenVariable);
    else
        qputenv(tokenVariable, token);
}

void allowFocusHandOver() {}

void finishLaunch(const QByteArray& token)
{
    if (token.isEmpty())
        return;
    const QWindowList windows = QGuiApplication::topLevelWindows();
    if (QGuiApplication::platformName() != "xcb") {
        // On Wayland a launch is over when its token is spent.
        for (QWindow* window : windows) {
            if (window->isVisible()) {
                adoptActivationToken(token);
                window->requestActivate();
            }
        }
    } else if (windows.isEmpty()) {
        // Qt tells X11's launcher only when it shows a window.
        QWindow unseen;
        unseen.setFlags(Qt::BypassWindowManagerHint);
        unseen.setGeometry(-2, -2, 1, 1);
        unseen.setVisible(true);
        QGuiApplication::sync();
    }
}

void exitOnQuitSignals(QCoreApplication& application)
{
    // A handler may do next to nothing, so it only wakes the event loop.
    static std::array<int, 2> pipeEnds{};
    if (pipe(pipeEnds.data()) != 0)
        return;
    auto* notifier = new QSocketNotifier(pipeEnds[0], QSocketNotifier::Read, &application);
    QObject::connect(notifier, &QSocketNotifier::activated, &application, [] { QCoreApplication::exit(); });

    struct sigaction action{};
    action.sa_handler = [](int) { [[maybe_unused]] const auto written = write(pipeEnds[1], "", 1); };
    action.sa_flags = static_cast<int>(SA_RESTART | SA_RESETHAND);
    for (const int number : {SIGTERM, SIGINT, SIGHUP})
        sigaction(number, &action, nullptr);
    // Past a file size limit, a write should fail like any other and not end the game.
    std::signal(SIGXFSZ, SIG_IGN);
}

// A session ends with one of those signals.
void finishAtSessionEnd(QCoreApplication& /*application*/, const std::function<int()>& /*finish*/) {}

} // namespace twenty48::app::platform
