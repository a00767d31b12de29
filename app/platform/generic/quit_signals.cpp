#include "app/platform/quit_signals.h"

namespace twenty48::app::platform {

// Qt itself quits when such a system ends the session.
void exitOnQuitSignals(QCoreApplication& /*application*/) {}

void finishAtSessionEnd(QCoreApplication& /*application*/, const std::function<int()>& /*finish*/) {}

} // namespace twenty48::app::platform
