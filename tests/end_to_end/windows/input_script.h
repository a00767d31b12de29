#pragma once

#include <QStringList>

namespace twenty48::testing {

/// Sends, as Windows' own input, what the few commands of xdotool that these tests use would. False for any other.
bool sendAsInput(QStringList command);

} // namespace twenty48::testing
