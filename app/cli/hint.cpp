#include "app/cli/commands.h"

#include "app/cli/coach_options.h"
#include "app/cli/console.h"
#include "app/cli/input.h"
#include "app/cli/json.h"
#include "app/common/game_options.h"
#include "engine/coach/hint.h"

#include <algorithm>

namespace twenty48::cli {
namespace {

void addHintOptions(QCommandLineParser& parser)
{
    app::addGameOptions(parser);
    addLevelOption(parser, "none, which gives the window's hint and a review's prices");
    addCoachFolderOptions(parser);
}

QJsonObject adviceJson(const coach::Hint& hint)
{
    const coach::Advice& advice = hint.strongest;
    const auto withNulls = [&](QJsonObject known) {
        for (const Direction move : allDirections) {
            if (const QString name = toQString(nameOf(move)); advice.values[indexOf(move)] && !known.contains(name))
                known[name] = QJsonValue();
        }
        return known;
    };
    return {{"move", hint.move ? toJson(*hint.move) : QJsonValue()},
            {"values", withNulls(byMove(advice.knownValues()))},
            {"losses", withNulls(byMove(hint.knownPrices()))},
            {"exact", advice.exact},
            {"rough", advice.rough},
            {"by_table", advice.isByTable()},
            {"in_points", advice.exact}};
}

QString describeAdvice(const coach::Hint& hint)
{
    const coach::Advice& advice = hint.strongest;
    if (!hint.move)
        return "No move is left.";
    const QString certainty = advice.exact ? "exact" : advice.rough ? "rough" : "estimated";
    QStringList lines{"Best move: " + toQString(nameOf(*hint.move)), "",
                      advice.isByTable() ? "Cost, as a share of the best chance in this endgame:"
                                         : "Cost, as a share of what is still to come (" + certainty + "):"};
    const coach::MoveLosses losses = hint.knownPrices();
    std::array ranked = allDirections;
    std::ranges::stable_sort(
        ranked, {}, [&](Direction move) { return std::pair(move != hint.move, losses[indexOf(move)].value_or(2)); });
    for (const Direction direction : ranked) {
        const std::optional<float> loss = losses[indexOf(direction)];
        QString line = "  " + toQString(nameOf(direction)).leftJustified(7);
        line += (!loss                    ? (hint.prices[indexOf(direction)] ? "unknown" : "blocked")
                 : direction == hint.move ? "best"
                                          : lossText(*loss))
                    .rightJustified(7);
        if (loss && advice.exact)
            line += QString("  %1 further points").arg(*advice.values[indexOf(direction)], 0, 'f', 3);
        lines.append(line);
    }
    return lines.join('\n');
}

ExitStatus runHint(const QCommandLineParser& parser)
{
    const std::optional<coach::Level> chosenLevel = levelFromOptions(parser);
    const std::optional<Setup> setup = app::setupFromOptions(parser);
    Rules rules = setup ? setup->rules : Rules();
    const auto level = [&] { return chosenLevel.value_or(coach::hintLevel(rules)); };
    CommandLineCoach coach(parser);
    const auto asHint = [&](const coach::Advice& advice, const Board& board) {
        return chosenLevel ? coach::Hint::ofStrongest(advice) : coach::hintFrom(coach, advice, board, rules);
    };
    const auto advise = [&](const Board& board) {
        rules.size = board.size();
        coach.solveWithProgress(board, rules);
        const coach::Hint hint = asHint(coach.advise(board, rules, level()), board);
        coach.warnOfFallback(rules);
        return hint;
    };
    if (!parser.isSet("board") && !parser.isSet("seed") && !parser.isSet("daily") && !parser.isSet("code"))
        return answerStream([&](const QJsonObject& line) { return adviceJson(advise(boardFromJson(line["board"]))); });
    const Board& board = setup->start.board;
    if (wantsJson(parser)) {
        printJson(adviceJson(advise(board)));
        return ExitStatus::Done;
    }
    const coach::Hint first = asHint(coach.adviseAtOnce(board, rules, level()), board);
    coach.warnOfFallback(rules);
    if (first.strongest.provisional && first.move)
        printLine("Provisional move: " + toQString(nameOf(*first.move)) + ". The exact answer follows.");
    printLine(describeAdvice(first.strongest.provisional ? advise(board) : first));
    return ExitStatus::Done;
}

} // namespace

const Command hintCommand{
    .name = "hint",
    .summary = R"(Suggest a move for --board, or for each line of {"board"}.)",
    .addOptions = addHintOptions,
    .run = runHint,
};

} // namespace twenty48::cli
