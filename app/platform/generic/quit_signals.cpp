#include "app/platform/quit_signals.h"

namespace twenty48::app::platform {

// Qt itself quits when such a system ends the session.
void exitOnQuitSignals(QCoreApplication& /*application*/) {}

} // namespace twenty48::app::platform
