#pragma once

#include "app/storage/connection.h"

namespace twenty48::app {

/// Copies all that can be read from the damaged file into `fresh`, and fills the gaps from the backup. Neither need
/// exist. Throws `StorageError` only if `fresh` cannot be written.
void rescue(Connection& fresh, const QString& damagedFile, const QString& backupFile);

} // namespace twenty48::app
