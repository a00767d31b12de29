#include "app/platform/activation.h"

namespace twenty48::app::platform {

QByteArray activationToken()
{
    return {};
}

void adoptActivationToken(const QByteArray& /*token*/) {}

void shareLeaveToActivate() {}

void finishLaunch(const QByteArray& /*token*/) {}

} // namespace twenty48::app::platform
