#pragma once

#include "app/storage/sql/connection.h"

/// Reading databases of any released format, in any state, without changing them. Failures are `StorageError`.
namespace twenty48::app {

/// Every row that can be read, migrated to today's format. Throws a `Damaged` error if not even the tables can be.
std::unique_ptr<Connection> copyToMemory(Connection& source);
/// The same for a file, with its log, past any lock. A missing one reads as empty.
std::unique_ptr<Connection> copyToMemory(const QString& path);

/// Whose row stays where both databases have one. Of a game, the copy that was played last stays.
enum class Prefer : std::uint8_t { Source, Target };

/// Adds the rows of a copy in memory to `target`. Returns how many played games that added or moved on.
std::size_t takeIn(Connection& target, Connection& source, Prefer prefer);

} // namespace twenty48::app
