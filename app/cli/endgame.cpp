#include "app/cli/commands.h"

#include "app/cli/coach_options.h"
#include "app/cli/console.h"
#include "app/cli/json.h"
#include "app/common/game_options.h"
#include "engine/coach/endgame/endgame_tables.h"
#include "engine/coach/endgame/ready_formations.h"
#include "engine/formats/values.h"
#include "engine/move.h"

#include <algorithm>
#include <cmath>

namespace twenty48::cli {
namespace {

void addEndgameOptions(QCommandLineParser& parser)
{
    parser.addOptions({
        {"board", "The position. Its tiles of the goal or more are the walls.", "TEXT"},
        {"goal", "The tile to build beside the smallest wall, 8 to 8192.", "N"},
        {"formation", "Start from a ready formation instead, such as snake-8-64 or L3-256.", "NAME"},
        {"sliding", "With --board: let the walls slide, as in t, L3t and 442t."},
        {"fours", "Percent of new tiles that are 4. Default: 10.", "P"},
        {"list", "List the ready formations."},
        {"estimate", "Say what the table would cost, and solve nothing."},
        {"clear-cache", "Remove the endgame tables from the cache folder."},
    });
    addThreadsOption(parser);
    addCacheFolderOption(parser);
}

coach::EndgamePlan endgamePlanFromOptions(const QCommandLineParser& parser)
{
    const bool isReady = parser.isSet("formation");
    if (isReady == parser.isSet("board") || isReady == parser.isSet("goal"))
        throw app::UsageError("endgame needs --board and --goal, or else --formation");
    const std::optional<Tile> goal = formats::parseTile(parser.value("goal").toStdString());
    if (!isReady && (goal < coach::Formation::leastGoal || goal > coach::Formation::greatestGoal))
        throw app::UsageError::badValue("goal", parser.value("goal"), "a power of two from 8 to 8192");
    const Rules rules = app::rulesFromOptions(parser);
    if (!isReady) {
        const Board board = app::setupFromOptions(parser)->start.board;
        const coach::Formation fixed(board, rules.goal, rules);
        const std::optional<coach::Formation> formation = parser.isSet("sliding") ? fixed.sliding() : fixed;
        if (!formation)
            throw app::UsageError("--sliding needs six walls that stand as in t, L3t or 442t");
        return {*formation, board};
    }
    if (parser.isSet("sliding"))
        throw app::UsageError("--sliding goes with --board; a ready formation's name says whether it slides");
    const auto named = coach::readyFormationNamed(parser.value("formation").toStdString());
    if (!named)
        throw app::UsageError::badValue("formation", parser.value("formation"), "one of those that --list shows");
    return {named->formation(rules), named->start()};
}

QJsonObject planJson(const coach::EndgamePlan& plan)
{
    return {{"board", toJson(plan.board)},
            {"goal", toJson(plan.formation.goal())},
            {"free_cells", plan.formation.freeCells()},
            {"exact", !plan.pruning}};
}

QJsonObject estimateJson(const coach::EndgamePlan& plan)
{
    QJsonObject json = planJson(plan);
    json["seconds"] = std::llround(std::ceil(plan.cost.secondsHere()));
    json["bytes"] = static_cast<qint64>(plan.cost.bytes);
    return json;
}

ExitStatus listFormations(const QCommandLineParser& parser)
{
    QJsonArray all;
    QStringList lines;
    for (const coach::ReadyFormation& ready : coach::readyFormations()) {
        const std::optional<coach::EndgamePlan> plan = coach::EndgamePlan::ifSolvable(ready.formation(), ready.start());
        if (!plan)
            continue;
        const QString name = toQString(ready.name());
        const QString alias = ready.playersName().empty()
                                  ? QString()
                                  : toQString(ready.playersName()) + '-' + QString::number(ready.goal.value());
        QJsonObject json = estimateJson(*plan);
        json["name"] = name;
        json["players_name"] = alias.isEmpty() ? QJsonValue() : alias;
        all.append(json);
        lines << QString("%1 %2 leads to %3; %4")
                     .arg(name, -21)
                     .arg(alias, -9)
                     .arg(ready.leadsTo().value())
                     .arg(costText(plan->cost));
    }
    return printAnswer(parser, {{"formations", all}}, lines.join('\n'));
}

QString describeChances(const coach::EndgamePlan& plan, const coach::MoveValues& chances)
{
    const std::optional<Direction> best = coach::bestOf(chances);
    QStringList lines{best ? "Best move: " + toQString(nameOf(*best)) : "No move is allowed.", "",
                      QString("Chance to build %1 in %2 free cells (%3):")
                          .arg(plan.formation.goal().value())
                          .arg(plan.formation.freeCells())
                          .arg(plan.pruning ? "at least" : "exact")};
    std::array ranked = allDirections;
    std::ranges::stable_sort(ranked, std::greater(), [&](Direction move) { return chances[indexOf(move)]; });
    for (const Direction move : ranked) {
        const std::optional<double> chance = chances[indexOf(move)];
        const QString refusal = canMove(plan.board, move) ? "moves a wall" : "blocked";
        lines.append("  " + toQString(nameOf(move)).leftJustified(7) +
                     (chance ? QString("%1%").arg(100 * *chance, 7, 'f', 3) : refusal));
    }
    return lines.join('\n');
}

ExitStatus runEndgame(const QCommandLineParser& parser)
{
    const coach::EndgameTables tables(cacheFolderFromOptions(parser));
    const unsigned threads = threadsFromOptions(parser);
    if (parser.isSet("list") || parser.isSet("clear-cache")) {
        const std::array choices{"list", "clear-cache", "board", "goal", "formation", "estimate"};
        if (std::ranges::count_if(choices, [&](const char* option) { return parser.isSet(option); }) > 1)
            throw app::UsageError("--list and --clear-cache each go alone, with no endgame");
    }
    if (parser.isSet("list"))
        return listFormations(parser);
    if (parser.isSet("clear-cache")) {
        const auto bytes = static_cast<qint64>(tables.cachedBytes());
        tables.clearCache();
        return printAnswer(parser, {{"cleared_bytes", bytes}},
                           QString("Removed %1 MB of endgame tables.").arg((bytes + 999'999) / 1'000'000));
    }
    const coach::EndgamePlan plan = endgamePlanFromOptions(parser);
    if (parser.isSet("estimate"))
        return printAnswer(parser, estimateJson(plan), "This table takes " + costText(plan.cost) + '.');

    const coach::EndgameTables::Found found = obtainWithProgress(tables, plan, threads);
    const coach::MoveValues chances = found.solved->chancesFrom(plan.formation, plan.board).value();
    const std::optional<Direction> best = coach::bestOf(chances);
    QJsonObject json = planJson(plan);
    json["chances"] = byMove(chances);
    json["move"] = best ? toJson(*best) : QJsonValue();
    json["cached"] = found.wasCached;
    return printAnswer(parser, json, describeChances(plan, chances));
}

} // namespace

const Command endgameCommand{
    .name = "endgame",
    .summary = "Give each move's chance of building a tile beside walls.",
    .addOptions = addEndgameOptions,
    .run = runEndgame,
};

} // namespace twenty48::cli
