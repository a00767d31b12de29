#include "app/storage/status.h"

#include "app/storage/sql/files.h"
#include "app/storage/sql/game_table.h"
#include "app/storage/sql/raw_file.h"
#include "app/storage/sql/reader.h"
#include "app/storage/sql/settings_table.h"

namespace twenty48::app {

Status readStatus(const QString& databaseFile)
{
    Status status;
    if (!files::exists(databaseFile))
        return status;
    // SQLite would drop such a log, and answer as if those moves were never made. One look is not enough, since the
    // window may start the log afresh in the middle of it.
    if (const WriteAheadLog log(databaseFile); log.isDamaged() && WriteAheadLog(databaseFile).isDamaged())
        throw StorageError(StorageError::Kind::Damaged, "its log is damaged");
    if (!FileHeader(databaseFile).isSound() && files::sizeOf(databaseFile) + files::sizeOf(databaseFile + "-wal") > 0)
        throw StorageError(StorageError::Kind::Damaged, "file is not a database");
    const std::unique_ptr<Connection> database = openForReading(databaseFile);
    // One snapshot, since the window may commit a move between two queries.
    database->transact([&] {
        const GameId current = settingsTable::currentGame(*database);
        for (const GameRow& row : gameTable::select(*database, "id = ? AND NOT deleted", {integer(current)}))
            status.current = gameTable::load(*database, row);
        status.bests = gameTable::bests(*database, status.current ? status.current->game.rules() : Rules());
        status.games = gameTable::count(*database, current);
    });
    return status;
}

} // namespace twenty48::app
