#include "app/platform/activation.h"

namespace twenty48::app::platform {

QByteArray activationToken()
{
    return {};
}

void adoptActivationToken(const QByteArray& /*token*/) {}

void finishLaunch(const QByteArray& /*token*/) {}

} // namespace twenty48::app::platform
