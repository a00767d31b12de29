#pragma once

#include "app/storage/sql/connection.h"

#include <span>

namespace twenty48::app {

/// Adds to `target` all that the sources have and it lacks, in one transaction, and returns how many played games
/// that added or changed. Every recovery is this: a repair, a migration, a backup that is ahead, and writes that
/// waited. Merging again changes nothing, and no merge lowers a best. Between equals the target wins, then the earlier
/// source.
std::size_t merge(Connection& target, std::span<Connection* const> sources);

} // namespace twenty48::app
