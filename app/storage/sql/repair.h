#pragma once

#include "app/storage/sql/connection.h"

/// Failures are `StorageError`.
namespace twenty48::app {

enum class RebuildReason : std::uint8_t { Damaged, Missing, Replaced, OlderFormat };

/// What is wrong with a database that is not open, as far as its bytes and the files beside it tell. Throws a `Newer`
/// error for one from a later version.
std::optional<RebuildReason> inspect(const QString& databaseFile);

/// Makes `inspect` report damage. Never throws.
void markForRepair(const QString& databaseFile, const QByteArray& cause);

/// Builds a new database beside this one from all that can be read of it, its backup, and `survivor`: a connection
/// that was open when the file went. Until `putInPlace`, `inspect` asks for the rebuild again.
void buildReplacement(const QString& databaseFile, Connection* survivor);

/// Sets the old database aside with its logs, and returns where; nothing, if there was none.
QString putInPlace(const QString& databaseFile, RebuildReason reason);

} // namespace twenty48::app
