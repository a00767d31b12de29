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
    addLevelOption(parser);
    addWeightsOption(parser);
}

QJsonObject adviceJson(const coach::Advice& advice)
{
    QJsonObject values;
    for (const Direction direction : allDirections) {
        if (const std::optional<double> value = advice.values[indexOf(direction)])
            values[toQString(nameOf(direction))] = *value;
    }
    return {{"move", advice.move ? toJson(*advice.move) : QJsonValue()},
            {"values", values},
            {"exact", advice.exact},
            {"in_points", advice.inPoints}};
}

QString describeAdvice(const coach::Advice& advice)
{
    if (!advice.move)
        return "No move is left.";
    const char* heading = advice.exact      ? "Further points with perfect play:"
                          : advice.inPoints ? "Further points to expect:"
                                            : "Ratings, for comparing these moves only:";
    QStringList lines{"Best move: " + toQString(nameOf(*advice.move)), "", heading};
    std::array ranked = allDirections;
    std::ranges::stable_sort(ranked, std::greater{}, [&](Direction move) { return advice.values[indexOf(move)]; });
    for (const Direction direction : ranked) {
        const std::optional<double> value = advice.values[indexOf(direction)];
        const int decimals = advice.inPoints && !advice.exact ? 0 : 3;
        lines.append(QString("  %1 %2").arg(toQString(nameOf(direction)).leftJustified(6),
                                            value ? QString::number(*value, 'f', decimals) : "blocked"));
    }
    return lines.join('\n');
}

ExitStatus runHint(const QCommandLineParser& parser)
{
    const coach::Level level = levelFromOptions(parser);
    const std::optional<Setup> setup = app::setupFromOptions(parser);
    Rules rules = setup ? setup->rules : Rules();
    CommandLineCoach coach(parser);
    const auto advise = [&](const Board& board) {
        rules.size = board.size();
        const coach::Advice advice = coach.advise(board, rules, level);
        coach.warnOfFallback();
        return advice;
    };
    if (!parser.isSet("board") && !parser.isSet("seed") && !parser.isSet("daily"))
        return answerStream([&](const QJsonObject& line) { return adviceJson(advise(boardFromJson(line["board"]))); });
    const coach::Advice advice = advise(setup->start.board);
    if (wantsJson(parser))
        printJson(adviceJson(advice));
    else
        printLine(describeAdvice(advice));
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
