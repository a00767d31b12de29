#include "app/platform/activation.h"

#include <QGuiApplication>
#include <QWindow>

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

void shareLeaveToActivate() {}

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

} // namespace twenty48::app::platform
