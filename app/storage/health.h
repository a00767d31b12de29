#pragma once

#include <QString>

#include <optional>
#include <stdexcept>

namespace twenty48::app {

class StorageError : public std::runtime_error {
public:
    enum class Kind : std::uint8_t {
        Damaged,        ///< The contents are wrong, and trying again will not help.
        Refused,        ///< SQLite will not run a statement. That alone says nothing of the file.
        DiskFull,       ///< This and the next two may pass.
        Locked,         ///< By another program.
        Unavailable,    ///< Read-only, unreadable, or failing.
        NoSharedMemory, ///< The file system cannot serve a write-ahead log.
        Newer,          ///< Written by a later version of the game.
    };

    StorageError(Kind kind, const QString& detail) : std::runtime_error(detail.toStdString()), m_kind(kind) {}

    Kind kind() const { return m_kind; }
    bool mayBeDamage() const { return m_kind == Kind::Damaged || m_kind == Kind::Refused; }

private:
    Kind m_kind;
};

/// Games came back from somewhere.
struct Recovery {
    enum class Cause : std::uint8_t {
        Damaged,
        Missing,
        /// Another file was put in the database's place while it was open.
        Replaced,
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
    /// With a write error: the database cannot be read either, so its games and bests are missing from answers.
    bool unreadable = false;
    /// The folder has no shared memory, so each move waits for the disk.
    bool slow = false;
    std::optional<Recovery> recovery;
    /// The main database is from a later version, so a separate one is in use.
    bool newerFound = false;
    /// The player has dismissed the news of the last two.
    bool newsRead = false;
};

} // namespace twenty48::app
