#pragma once

#include "app/storage/sql/connection.h"
#include "app/storage/stored_game.h"

namespace twenty48::app {

/// Every write that is in no backup yet, in memory. Whatever happens to the file, merging this into it puts them back.
/// Games are only held, and become rows when something has gone wrong. Failures are `StorageError`.
class RecentWrites {
public:
    void keep(SharedGame stored, Revision revision);
    /// Where every other write goes. Made at first use, to keep it out of the launch.
    Connection& rows();
    /// The same database, with the games written into it.
    Connection& whole();

    bool isInUse() const { return m_memory || !m_games.empty(); }
    /// Whether it has a played game from after `revision`.
    bool hasPlaySince(Revision revision) const;
    /// Roughly, and without the game written last.
    std::size_t bytes();
    /// Frees what a backup has, but for the settings and the game written last, which the window holds anyway.
    void forgetUpTo(Revision revision);

    /// Takes in what earlier runs could not write to the database, so that it shows while that is still so.
    void takeInUnsaved(const QString& databaseFile);
    /// Copies it all to where the next launch looks, in place of any earlier copy.
    void putInRefuge(const QString& databaseFile);

private:
    struct Held {
        SharedGame stored;
        Revision revision;
    };

    std::map<GameId, Held> m_games;
    GameId m_writtenLast{};
    /// The games up to this revision are in `m_memory` too.
    Revision m_copied{};
    std::unique_ptr<Connection> m_memory;
    /// Files that hold nothing more than the memory does.
    QStringList m_copies;
};

} // namespace twenty48::app
