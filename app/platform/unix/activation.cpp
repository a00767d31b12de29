#include "app/platform/activation.h"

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

} // namespace twenty48::app::platform
