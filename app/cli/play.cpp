#include "app/cli/commands.h"

#include "app/cli/console.h"
#include "app/cli/input.h"
#include "app/cli/json.h"
#include "app/common/files.h"
#include "app/common/game_options.h"
#include "engine/input_error.h"

namespace twenty48::cli {
namespace {

void addPlayOptions(QCommandLineParser& parser)
{
    app::addGameOptions(parser);
    parser.addOptions({
        {"moves", "The letters L, R, U and D, or - to read them from standard input. Blocked moves are skipped.",
         "LDRU"},
        {"out", "Write the game's record to this file.", "FILE"},
        {"steps", "Stream each move as JSON, in place of the final game."},
    });
}

std::vector<Direction> movesToPlay(const QCommandLineParser& parser)
{
    if (parser.value("moves") == "-")
        return readMovesFromStandardInput();
    try {
        return formats::readMoves(app::plainTextOf(parser.value("moves")));
    } catch (const InputError& error) {
        throw app::UsageError(QString("--moves: ") + error.what());
    }
}

void printStep(const Step& step, Score score)
{
    printJson({{"move", toJson(step.direction)},
               {"board", toJson(step.after)},
               {"transitions", toJson(step.transitions)},
               {"gained", toJson(step.gained)},
               {"score", toJson(score)}});
}

ExitStatus runPlay(const QCommandLineParser& parser)
{
    if (parser.isSet("out") && parser.value("out").isEmpty())
        throw app::UsageError::badValue("out", "", "the name of a file");
    Record record{Game(app::setupFromOptions(parser).value_or(Setup::dealt(Rules(), randomSeed())))};
    Game& game = record.game;
    const bool streams = parser.isSet("steps");
    for (const Direction direction : movesToPlay(parser)) {
        const std::optional<Step> step = game.play(direction);
        if (step && streams)
            printStep(*step, game.score());
    }
    if (parser.isSet("out"))
        app::writePlayerFile(parser.value("out"), formats::writeRecord(record));
    return streams ? ExitStatus::Done : printAnswer(parser, toJson(game), describe(game));
}

} // namespace

const Command playCommand{
    .name = "play",
    .summary = "Play a list of moves and show the game.",
    .addOptions = addPlayOptions,
    .run = runPlay,
};

} // namespace twenty48::cli
