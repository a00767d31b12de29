#include "app/cli/commands.h"

#include "app/cli/coach_options.h"
#include "app/cli/console.h"
#include "app/cli/json.h"
#include "app/cli/stream.h"
#include "app/common/game_options.h"

#include <algorithm>

namespace twenty48::cli {
namespace {

void addHintOptions(QCommandLineParser& parser)
{
    app::addGameOptions(parser);
    addLevelOption(parser, "that of the window's hints and of reviews");
    addCoachFolderOptions(parser);
}

QJsonObject adviceJson(const coach::Advice& advice)
{
    return {{"move", advice.move ? toJson(*advice.move) : QJsonValue()},
            {"values", byMove(advice.values)},
            {"losses", byMove(coach::lossesOf(advice))},
            {"exact", advice.exact},
            {"rough", advice.rough},
            {"in_points", advice.inPoints}};
}

QString describeAdvice(const coach::Advice& advice)
{
    if (!advice.move)
        return "No move is left.";
    const QString certainty = advice.exact ? "exact" : advice.rough ? "rough" : "estimated";
    QStringList lines{"Best move: " + toQString(nameOf(*advice.move)), "",
                      "Cost, as a share of the points still to come (" + certainty + "):"};
    const coach::MoveLosses losses = coach::lossesOf(advice);
    std::array ranked = allDirections;
    std::ranges::stable_sort(
        ranked, {}, [&](Direction move) { return std::pair(move != advice.move, losses[indexOf(move)].value_or(2)); });
    for (const Direction direction : ranked) {
        const std::optional<float> loss = losses[indexOf(direction)];
        QString line = "  " + toQString(nameOf(direction)).leftJustified(7);
        line += (!loss ? "blocked" : direction == advice.move ? "best" : lossText(*loss)).rightJustified(7);
        if (loss && advice.inPoints)
            line +=
                QString("  %1 further points").arg(*advice.values[indexOf(direction)], 0, 'f', advice.exact ? 3 : 0);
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
    const auto advise = [&](const Board& board) {
        rules.size = board.size();
        coach.solveWithProgress(board, rules);
        const coach::Advice advice = coach.advise(board, rules, level());
        coach.warnOfFallback(rules);
        return advice;
    };
    if (!parser.isSet("board") && !parser.isSet("seed") && !parser.isSet("daily") && !parser.isSet("code"))
        return answerStream([&](const QJsonObject& line) { return adviceJson(advise(boardFromJson(line["board"]))); });
    const Board& board = setup->start.board;
    if (wantsJson(parser)) {
        printJson(adviceJson(advise(board)));
        return ExitStatus::Done;
    }
    const coach::Advice first = coach.adviseAtOnce(board, rules, level());
    coach.warnOfFallback(rules);
    if (first.provisional && first.move)
        printLine("Provisional move: " + toQString(nameOf(*first.move)) + ". The exact answer follows.");
    printLine(describeAdvice(first.provisional ? advise(board) : first));
    return ExitStatus::Done;
}

} // namespace

const Command hintCommand{
    .name = "hint",
    .summary = R"(Suggest a move for --board, or for each line of {"board"}.)",
    .operand = nullptr,
    .addOptions = addHintOptions,
    .run = runHint,
};

} // namespace twenty48::cli
