#pragma once

#include "app/storage/health.h"
#include "app/storage/stored_game.h"

namespace twenty48::app {

struct Status {
    std::optional<StoredGame> current;
    /// Under the current game's rules.
    Bests bests;
    std::size_t games = 0;
};

/// Reads a database of any released format, even while the window has it open. It changes no data and repairs
/// nothing: that is the window's job. Throws `StorageError`.
Status readStatus(const QString& databaseFile);

} // namespace twenty48::app
