#pragma once

#include "app/storage/sql/connection.h"

namespace twenty48::app {

/// Opens a database of any released format for today's queries, in whichever way the folder allows without missing a
/// commit. Changes no data. Throws `StorageError`.
std::unique_ptr<Connection> openForReading(const QString& path,
                                           std::chrono::milliseconds waitForLocks = Connection::longWait);

/// The database past its locks and without its log, or else its backup. It may be behind. Null if neither opens.
std::unique_ptr<Connection> openLastKnown(const QString& path);

} // namespace twenty48::app
