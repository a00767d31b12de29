#include "app/storage/sql/backup.h"

#include "app/storage/sql/blobs.h"
#include "app/storage/sql/files.h"
#include "app/storage/sql/game_table.h"
#include "app/storage/sql/repair.h"
#include "app/storage/sql/schema.h"
#include "app/storage/sql/sources.h"

#include <QScopeGuard>

namespace twenty48::app {
namespace {

void expectSound(Connection& database)
{
    const QString verdict = database.value("PRAGMA quick_check(1)").toString();
    if (verdict != "ok")
        throw StorageError(StorageError::Kind::Damaged, verdict);
    gameTable::select(database, "TRUE");
    database.run("SELECT data FROM chunks", {},
                 [](const Connection::Values& row) { blobs::checkChunk(row.first().toByteArray()); });
}

bool hasMore(const QString& backupFile, const QString& otherFile)
{
    if (!files::exists(backupFile))
        return false;
    Connection backup(backupFile, Connection::Mode::Frozen);
    bool found = true;
    tryToRead([&] {
        if (schema::isNewer(backup.value("PRAGMA user_version").toInt()))
            return;
        schema::readAsCurrent(backup);
        backup.run("ATTACH ? AS other", {otherFile});
        // Reviews can be made again, so they alone are no reason for a merge.
        found = backup
                    .value(R"(SELECT EXISTS (
            SELECT 1 FROM games AS old LEFT JOIN other.games AS new USING (id) WHERE old.touched AND (
                new.id IS NULL OR new.revision < old.revision OR new.unaided_score < old.unaided_score OR
                new.peak_score < old.peak_score OR new.time_played < old.time_played OR (new.revision = old.revision AND
                (new.rules, new.ranked, new.unaided_score) <> (old.rules, old.ranked, old.unaided_score)))
            UNION ALL SELECT 1 FROM foreign_scores AS old LEFT JOIN other.foreign_scores AS new
                USING (rules, score, reached_at) WHERE new.revision IS NULL
            UNION ALL SELECT 1 FROM settings AS old LEFT JOIN other.settings AS new USING (name)
                WHERE IFNULL(new.revision, -1) < old.revision
            UNION ALL SELECT 1 FROM drill_cards AS old LEFT JOIN other.drill_cards AS new USING (game, move)
                WHERE old.tried_at > 0 AND NOT EXISTS (SELECT 1 FROM other.games WHERE id = old.game AND deleted) AND
                COALESCE(new.revision, (SELECT revision FROM other.reviews WHERE game = old.game), -1) < old.revision
            UNION ALL SELECT 1 FROM notes AS old LEFT JOIN other.notes AS new USING (kind, game, name)
                WHERE IFNULL(new.revision, -1) < old.revision AND
                NOT EXISTS (SELECT 1 FROM other.games WHERE id = old.game AND deleted)))")
                    .toBool();
    });
    return found;
}

} // namespace

QString backupPathOf(const QString& databaseFile)
{
    return databaseFile + ".backup";
}

void backUp(const QString& databaseFile)
{
    const QString target = backupPathOf(databaseFile);
    const QString draft = target + ".new";
    const auto tidy = qScopeGuard([&] { files::remove(draft); });
    files::remove(draft);
    try {
        Connection database(databaseFile, Connection::Mode::ReadOnly, Connection::longWait);
        expectSound(database);
        database.run("VACUUM INTO ?", {draft});
    } catch (const StorageError& error) {
        if (error.kind() == StorageError::Kind::Damaged)
            markForRepair(databaseFile, error.what());
        throw;
    }
    if (hasMore(target, draft))
        files::setAside(target, target + ".fuller");
    files::publish(draft, target);
}

std::optional<Revision> revisionOfBackup(const QString& databaseFile)
{
    try {
        Connection backup(backupPathOf(databaseFile), Connection::Mode::Frozen);
        return schema::newestRevision(backup);
    } catch (const StorageError&) {
        return std::nullopt;
    }
}

bool isBackupAheadOf(const QString& databaseFile)
{
    return hasMore(backupPathOf(databaseFile), databaseFile);
}

} // namespace twenty48::app
