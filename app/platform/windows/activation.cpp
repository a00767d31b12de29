#include "app/platform/activation.h"

#include <windows.h>

namespace twenty48::app::platform {

// Windows gives the leave to a process, and has no token for it.
QByteArray activationToken()
{
    return {};
}

void adoptActivationToken(const QByteArray& /*token*/) {}

void shareLeaveToActivate()
{
    AllowSetForegroundWindow(ASFW_ANY);
}

void finishLaunch(const QByteArray& /*token*/) {}

} // namespace twenty48::app::platform
