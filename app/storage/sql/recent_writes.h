#pragma once

#include "app/storage/sql/connection.h"
#include "app/storage/stored_game.h"

namespace twenty48::app {

/// A small database in memory with every write that is in no backup yet. Whatever happens to the file, merging this
/// into it puts them back. Failures are `StorageError`.
class RecentWrites {
public:
    /// Made at first use, to keep it out of the launch.
    Connection& connection();
    bool isInUse() const { return m_memory != nullptr; }
    /// Whether it has a played game from after `revision`.
    bool hasPlaySince(Revision revision);
    /// It is worth a backup to free it.
    bool isLarge();
    /// Frees what a backup has. The game written last stays, as the next move would copy it whole again.
    void forgetUpTo(Revision revision);

    /// Takes in what earlier runs could not write to the database, so that it shows while that is still so.
    void takeInUnsaved(const QString& databaseFile);
    /// Copies it all to where the next launch looks, in place of any earlier copy.
    void putInRefuge(const QString& databaseFile);

private:
    std::unique_ptr<Connection> m_memory;
    /// Files that hold nothing more than the memory does.
    QStringList m_copies;
};

} // namespace twenty48::app
