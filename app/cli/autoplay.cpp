#include "app/cli/commands.h"

#include "app/cli/coach_options.h"
#include "app/cli/console.h"
#include "app/cli/json.h"
#include "app/common/files.h"
#include "app/common/game_options.h"
#include "engine/coach/autoplay.h"
#include "engine/coach/support/machine.h"
#include "engine/formats/formats.h"

#include <QDir>
#include <QElapsedTimer>

#include <mutex>

namespace twenty48::cli {
namespace {

/// Above any game on 4x4. From about 6x6 up, the coach would otherwise never stop.
constexpr std::uint64_t usualMoveLimit = 100'000;

void addAutoplayOptions(QCommandLineParser& parser)
{
    app::addGameOptions(parser);
    parser.addOptions({
        {"games", "How many games to play. Each takes the seed after the one before. Default: 1.", "N"},
        {"max-moves", QString("Stop a game after this many moves. Default: %1.").arg(usualMoveLimit), "N"},
        {"out", "Write each game's record into this folder, named after its seed.", "DIR"},
    });
    addLevelOption(parser, "normal");
    addThreadsOption(parser);
    addCoachFolderOptions(parser);
}

Setup setupOfGame(const Setup& first, std::size_t index)
{
    if (index == 0)
        return first;
    const Seed seed{static_cast<std::uint64_t>(first.seed) + index};
    return first.origin == Origin::Typed ? Setup::typed(first.start.board, first.rules, seed)
                                         : Setup::dealt(first.rules, seed);
}

/// Made now, so that a bad folder is known before any game is played.
std::optional<QDir> recordFolder(const QCommandLineParser& parser)
{
    const std::optional<std::filesystem::path> path = pathOption(parser, "out");
    if (!path)
        return std::nullopt;
    std::error_code error;
    std::filesystem::create_directories(*path, error);
    if (error)
        throw app::FileError(parser.value("out"), QString::fromStdString(error.message()));
    return QDir(parser.value("out"));
}

QJsonObject resultsJson(const coach::Results& results, double movesPerSecond)
{
    QJsonObject reached;
    for (int rank = 1; rank <= results.topTile().rank(); ++rank)
        reached[QString::number(Tile::fromRank(rank).value())] = results.reached(Tile::fromRank(rank)).value;
    const coach::Estimate score = results.meanScore();
    return {{"games", static_cast<qint64>(results.games())},
            {"mean_score", score.value},
            {"mean_score_interval", results.games() > 1 ? QJsonArray{score.low, score.high} : QJsonValue()},
            {"reached", reached},
            {"moves", static_cast<qint64>(results.moves())},
            {"moves_per_second", movesPerSecond},
            {"unfinished", static_cast<qint64>(results.unfinished())}};
}

QString describeResults(const coach::Results& results, double movesPerSecond)
{
    const auto estimate = [&](coach::Estimate figure, double scale, const QString& unit) {
        const auto text = [&](double number) { return QString::number(number * scale, 'f', 0) + unit; };
        const QString interval = QString(" (95% interval %1 to %2)").arg(text(figure.low), text(figure.high));
        return text(figure.value) + (results.games() > 1 ? interval : QString());
    };
    QStringList lines{"Games       " + QString::number(results.games()),
                      "Mean score  " + estimate(results.meanScore(), 1, {}),
                      QString("Moves       %1, %2 a second").arg(results.moves()).arg(movesPerSecond, 0, 'f', 0)};
    if (results.unfinished() > 0)
        lines.append(QString("Unfinished  %1, stopped by --max-moves").arg(results.unfinished()));
    lines.append("\nGames that reached");
    for (int rank = results.topTile().rank(); rank > 0; --rank) {
        const coach::Estimate share = results.reached(Tile::fromRank(rank));
        lines.append(QString("%1  %2").arg(Tile::fromRank(rank).value(), 10).arg(estimate(share, 100, "%")));
        if (share.value == 1)
            break;
    }
    return lines.join('\n');
}

coach::Results playBatch(const QCommandLineParser& parser, const Setup& first)
{
    const std::size_t games = app::numberOption(parser, "games", 1, 100'000'000).value_or(1);
    const std::size_t maxMoves = app::numberOption(parser, "max-moves", 1, 100'000'000).value_or(usualMoveLimit);
    const coach::Level level = levelFromOptions(parser).value_or(coach::Level::Normal);
    const unsigned threads = threadsFromOptions(parser);
    CommandLineCoach coach(parser);
    const std::optional<QDir> folder = recordFolder(parser);
    coach.solveWithProgress(first.start.board, first.rules);
    coach.advise(first.start.board, first.rules, coach::Level::Fast);
    coach.warnOfFallback(first.rules);

    Progress progress("games");
    std::mutex mutex;
    coach::Results results;
    std::size_t movesSoFar = 0;
    coach::parallelFor(games, threads, [&](std::size_t index) {
        constexpr std::size_t movesBetweenReports = 256;
        Record record{Game(setupOfGame(first, index))};
        Game& game = record.game;
        while (!game.isOver() && game.moveCount() < maxMoves) {
            const std::size_t before = game.moveCount();
            coach::autoplay(game, coach::playerOf(coach, first.rules, level),
                            std::min(before + movesBetweenReports, maxMoves));
            const std::scoped_lock lock(mutex);
            movesSoFar += game.moveCount() - before;
            progress.report(results.games(), games, QString("%1 moves").arg(movesSoFar));
        }
        if (folder) {
            const QString name =
                QString("game-%1").arg(static_cast<quint64>(game.setup().seed)) + toQString(formats::recordExtension);
            app::writePlayerFile(folder->filePath(name), formats::writeRecord(record));
        }
        const std::scoped_lock lock(mutex);
        results.add(game);
    });
    coach.warnOfFallback(first.rules);
    return results;
}

ExitStatus runAutoplay(const QCommandLineParser& parser)
{
    const Setup first = app::setupFromOptions(parser).value_or(Setup::dealt(Rules(), randomSeed()));
    QElapsedTimer timer;
    timer.start();
    const coach::Results results = playBatch(parser, first);
    const double movesPerSecond =
        1e9 * static_cast<double>(results.moves()) / static_cast<double>(timer.nsecsElapsed());
    const QString seed = QString::number(static_cast<quint64>(first.seed));
    QJsonObject json = resultsJson(results, movesPerSecond);
    json["seed"] = seed;
    return printAnswer(parser, json, "First seed  " + seed + '\n' + describeResults(results, movesPerSecond));
}

} // namespace

const Command autoplayCommand{
    .name = "autoplay",
    .summary = "Let the coach play games, and report how it did.",
    .addOptions = addAutoplayOptions,
    .run = runAutoplay,
};

} // namespace twenty48::cli
