#include "app/cli/commands.h"
#include "app/cli/console.h"
#include "app/cli/game_report.h"
#include "app/cli/json.h"
#include "app/common/locations.h"
#include "app/storage/game_table.h"
#include "app/storage/schema.h"
#include "app/storage/settings_table.h"

#include <QFileInfo>

namespace twenty48::cli {
namespace {

struct Status {
    app::SharedGame current;
    Bests bests;
    std::size_t games = 0;
};

/// Changes no data, and repairs nothing: that is the window's job.
Status readStatus(const QString& path)
{
    Status status;
    if (!QFileInfo::exists(path))
        return status;
    try {
        const std::unique_ptr<app::Connection> database = app::openForReading(path);
        // One snapshot, since the window may commit a move between two queries.
        database->run("BEGIN");
        if (app::schemaVersionOf(*database) == 0)
            return status;
        status.current =
            app::gameTable::load(*database, app::settingsTable::currentGameIn(app::settingsTable::load(*database)));
        status.bests = app::gameTable::bests(*database, status.current ? status.current->game.rules() : Rules());
        status.games = app::gameTable::count(*database);
    } catch (const app::StorageError& error) {
        const bool damaged = error.kind() == app::StorageError::Kind::Damaged;
        throw std::runtime_error(path.toStdString() + ": " + error.what() +
                                 (damaged ? "; start twenty48 to repair it" : ""));
    }
    return status;
}

ExitStatus runStatus(const QCommandLineParser& parser)
{
    const Status status = readStatus(app::databasePath(app::dataFolderFromOptions(parser)));
    if (wantsJson(parser)) {
        printJson({{"current", status.current ? QJsonValue(toJson(status.current->game)) : QJsonValue()},
                   {"best", toJson(status.bests.unaided)},
                   {"assisted_best", toJson(status.bests.assisted)},
                   {"games", static_cast<qint64>(status.games)}});
        return ExitStatus::Done;
    }
    printLine(status.current ? describe(status.current->game) : "No game yet.");
    QString best = QString::number(status.bests.unaided.points());
    if (status.bests.assisted > Score())
        best += QString(" (%1 with help)").arg(status.bests.assisted.points());
    printLine(QString("Best    %1\nGames   %2").arg(best).arg(status.games));
    return ExitStatus::Done;
}

} // namespace

const Command statusCommand{
    .name = "status",
    .summary = "Show the player's current game, best score and number of games.",
    .operand = nullptr,
    .addOptions = app::addDataFolderOption,
    .run = runStatus,
};

} // namespace twenty48::cli
