#pragma once

class QCoreApplication;

namespace twenty48::app::platform {

/// Ends the event loop in good order on SIGTERM, SIGINT and SIGHUP, as at logout. Moves are safe either way;
/// this saves the clock and the window's place too.
void exitOnQuitSignals(QCoreApplication& application);

} // namespace twenty48::app::platform
