#pragma once

#include <QString>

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
        Older,          ///< In an earlier format.
        Newer,          ///< Written by a later version of the game.
    };

    StorageError(Kind kind, const QString& detail) : std::runtime_error(detail.toStdString()), m_kind(kind) {}

    Kind kind() const { return m_kind; }

private:
    Kind m_kind;
};

} // namespace twenty48::app
