#include "app/cli/commands.h"
#include "app/cli/json.h"
#include "app/common/locations.h"
#include "app/storage/library.h"

namespace twenty48::cli {
namespace {

app::Status statusOf(const QString& path)
{
    try {
        return app::readStatus(path);
    } catch (const app::StorageError& error) {
        const bool damaged = error.kind() == app::StorageError::Kind::Damaged;
        throw std::runtime_error(path.toStdString() + ": " + error.what() +
                                 (damaged ? "; start twenty48 to repair it" : ""));
    }
}

ExitStatus runStatus(const QCommandLineParser& parser)
{
    const app::Status status = statusOf(app::databasePath(app::dataFolderFromOptions(parser)));
    const QJsonObject json{{"current", status.current ? QJsonValue(toJson(status.current->game)) : QJsonValue()},
                           {"best", toJson(status.bests.unaided)},
                           {"assisted_best", toJson(status.bests.assisted)},
                           {"games", static_cast<qint64>(status.games)}};
    const QString current = status.current ? describe(status.current->game) : "No game yet.";
    QString best = QString::number(status.bests.unaided.points());
    if (status.bests.assisted > Score())
        best += QString(" (%1 with help)").arg(status.bests.assisted.points());
    return printAnswer(parser, json, current + QString("\nBest    %1\nGames   %2").arg(best).arg(status.games));
}

} // namespace

const Command statusCommand{
    .name = "status",
    .summary = "Show the player's current game, best score and number of games.",
    .addOptions = app::addDataFolderOption,
    .run = runStatus,
};

} // namespace twenty48::cli
