#pragma once

#include "app/storage/storage_error.h"

#include <optional>

namespace twenty48::app {

/// Games came back from somewhere.
struct Recovery {
    enum class Cause : std::uint8_t {
        Damaged,
        Missing,
        /// Another file was put in the database's place while it was open.
        Replaced,
        /// The backup had more than the database.
        Behind,
        /// They were played while the database could not be written, or with an older version.
        KeptElsewhere,
    };

    Cause cause = Cause::Damaged;
    std::size_t games = 0;
    /// Where the old database was put; empty if none was.
    QString setAside = {};
};

/// What the player should know of their data.
struct Health {
    /// Why writing fails at present.
    std::optional<StorageError> writeError;
    /// With a write error: the database cannot be read either, so games and bests may be missing from answers.
    bool unreadable = false;
    /// The latest.
    std::optional<Recovery> recovery;
    /// The main database is from a later version, so a separate one is in use.
    bool newerFound = false;
    /// The player has dismissed the news of the last two.
    bool newsRead = false;
};

} // namespace twenty48::app
