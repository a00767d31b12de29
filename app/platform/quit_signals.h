#pragma once

#include <functional>

class QCoreApplication;

namespace twenty48::app::platform {

/// Ends the event loop in good order on SIGTERM, SIGINT and SIGHUP, as at logout. Moves are safe either way;
/// this saves the clock and the window's place too.
void exitOnQuitSignals(QCoreApplication& application);

/// For a system that ends a session without waiting for the event loop to return. `finish` is then the last thing that
/// the process does, and gives its exit status. It is never called once the loop has ended.
void finishAtSessionEnd(QCoreApplication& application, const std::function<int()>& finish);

} // namespace twenty48::app::platform
