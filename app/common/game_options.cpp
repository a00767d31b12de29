#include "app/common/game_options.h"

#include "app/common/files.h"
#include "app/common/today.h"
#include "engine/formats/formats.h"
#include "engine/formats/values.h"
#include "engine/input_error.h"

#include <algorithm>
#include <limits>

namespace twenty48::app {
namespace {

QList<QCommandLineOption> gameOptions()
{
    return {
        {"size", "Rows and columns, each 2 to 8, or one number for a square. Default: 4x4.", "RxC"},
        {"seed", "The same seed, rules and moves give the same game. Default: random.", "N"},
        {"board", "Start from a position, such as \"2 2 0/0 4 0/0 0 0\". Sets the size.", "TEXT"},
        {"fours", "Percent of new tiles that are 4. Default: 10.", "P"},
        {"spawn", "New tiles a move, 1 to 4. Default: 1.", "N"},
        {"scoring", "A merge scores the new tile's value, or 5 points. Default: sum.", "sum|flat"},
        {"goal", "The winning tile. Default: 2048, or less on a small board.", "N"},
        {"time", "The game ends this long after its first move, and has no undo or hint. Default: no limit.",
         "SECONDS"},
        {"daily", "That day's game. Without a date, today's by the local calendar.", "YYYY-MM-DD"},
        {"code", "The game of a game code, or of a shared result that holds one.", "TEXT"},
    };
}

/// A command may offer only some of the game options, and the parser complains when asked about the others.
bool isGiven(const QCommandLineParser& parser, const QString& option)
{
    return parser.optionNames().contains(option);
}

template <typename Value>
std::optional<Value> parsedOption(const QCommandLineParser& parser, const QString& option,
                                  std::optional<Value> (*parse)(std::string_view), const QString& allowed)
{
    if (!isGiven(parser, option))
        return std::nullopt;
    if (const std::optional<Value> value = parse(parser.value(option).toStdString()))
        return value;
    throw UsageError::badValue(option, parser.value(option), allowed);
}

std::optional<Tile> parseGoal(std::string_view text)
{
    const std::optional<Tile> tile = formats::parseTile(text);
    return tile >= tileFour ? tile : std::nullopt;
}

std::optional<std::chrono::sys_days> parseDayOrToday(std::string_view text)
{
    if (text == "today")
        return today();
    return formats::parseDay(text);
}

std::optional<formats::PositionRead> boardOption(const QCommandLineParser& parser)
{
    if (!isGiven(parser, "board"))
        return std::nullopt;
    try {
        formats::PositionRead read = formats::readPosition(plainTextOf(parser.value("board")));
        if (read.position.board.topTile().isEmpty())
            throw UsageError("--board is empty, but must have at least one tile");
        return read;
    } catch (const InputError& error) {
        throw UsageError(QString("--board: ") + error.what());
    }
}

Setup codeOption(const QCommandLineParser& parser)
{
    for (const QCommandLineOption& option : gameOptions()) {
        if (const QString name = option.names().first(); name != "code" && parser.isSet(option))
            throw UsageError("--code has its own rules and tiles, so it cannot go with --" + name);
    }
    if (const std::optional<Setup> setup = setupFromCode(parser.value("code"), "--code"))
        return *setup;
    throw UsageError::badValue("code", parser.value("code"),
                               "a game code such as T48-25MQ-X0Q1, or text that holds one");
}

} // namespace

std::optional<Setup> setupFromCode(const QString& text, const QString& source)
{
    try {
        const std::optional<Setup> setup = formats::findGameCode(plainTextOf(text));
        return setup ? std::optional(Game(*setup).setup()) : std::nullopt; // A game refuses a start with no tile.
    } catch (const InputError& error) {
        throw UsageError(source + ": " + error.what());
    }
}

void addGameOptions(QCommandLineParser& parser)
{
    parser.addOptions(gameOptions());
}

Rules rulesFromOptions(const QCommandLineParser& parser)
{
    const std::optional<formats::PositionRead> read = boardOption(parser);
    const Board* board = read ? &read->position.board : nullptr;
    const std::optional<Size> size = parsedOption(parser, "size", formats::parseSize, "N or RxC, each from 2 to 8");
    if (board && size && board->size() != *size) {
        throw UsageError::badValue("size", parser.value("size"),
                                   QString::fromStdString(formats::sizeText(board->size())) + " to match --board");
    }
    Rules rules = Rules::classic(board ? board->size() : size.value_or(Size()));
    rules.foursPercent = static_cast<int>(numberOption(parser, "fours", 0, 100).value_or(rules.foursPercent));
    rules.spawnCount =
        static_cast<int>(numberOption(parser, "spawn", 1, Rules::maxSpawnCount).value_or(rules.spawnCount));
    rules.scoring = parsedOption(parser, "scoring", formats::parseScoring, "sum or flat").value_or(rules.scoring);
    rules.goal = parsedOption(parser, "goal", parseGoal, "a power of two from 4 to 2^62").value_or(rules.goal);
    if (const auto seconds = numberOption(parser, "time", 1, Rules::maxTimeLimit.count()))
        rules.timeLimit = std::chrono::seconds(*seconds);
    return rules;
}

std::optional<Setup> setupFromOptions(const QCommandLineParser& parser)
{
    if (std::ranges::none_of(gameOptions(),
                             [&](const QCommandLineOption& option) { return isGiven(parser, option.names().first()); }))
        return std::nullopt;
    if (isGiven(parser, "code"))
        return codeOption(parser);
    const Rules rules = rulesFromOptions(parser);
    if (const auto day = parsedOption(parser, "daily", parseDayOrToday, "a date as YYYY-MM-DD")) {
        if (parser.isSet("seed") || parser.isSet("board"))
            throw UsageError("--daily deals its own tiles, so it cannot go with --seed or --board");
        return Setup::daily(*day, rules);
    }
    const std::optional<std::uint64_t> number =
        numberOption(parser, "seed", 0, std::numeric_limits<std::uint64_t>::max());
    const Seed seed = number ? Seed{*number} : randomSeed();
    const std::optional<formats::PositionRead> read = boardOption(parser);
    if (!read)
        return Setup::dealt(rules, seed);
    Setup setup = Setup::typed(read->position.board, rules, seed);
    setup.start.score = read->position.score;
    return setup;
}

std::vector<formats::Note> notesOnBoardOption(const QCommandLineParser& parser)
{
    return boardOption(parser).value_or(formats::PositionRead()).notes;
}

} // namespace twenty48::app
