#include "engine/formats/formats.h"

#include "engine/formats/record_check.h"
#include "engine/formats/values.h"

namespace twenty48::formats {
namespace {

void writeField(std::string& text, std::string_view name, std::string_view value)
{
    text.append(name).append(" ").append(value).append("\n");
}

template <std::integral Number>
void writeField(std::string& text, std::string_view name, Number value)
{
    writeField(text, name, std::to_string(value));
}

void writeSetup(std::string& text, const Setup& setup)
{
    writeField(text, "size", sizeText(setup.rules.size));
    writeField(text, "fours", setup.rules.foursPercent);
    writeField(text, "spawn", setup.rules.spawnCount);
    writeField(text, "scoring", scoringText(setup.rules.scoring));
    writeField(text, "goal", setup.rules.goal.value());
    writeField(text, "seed", static_cast<std::uint64_t>(setup.seed));
    writeField(text, "origin", originText(setup.origin));
    if (setup.day)
        writeField(text, "day", dayText(*setup.day));
    if (setup.strict)
        writeField(text, "strict", "yes");
    writeField(text, "start-board", toText(setup.start.board));
    writeField(text, "start-score", setup.start.score.points());
}

void writeTurn(std::string& text, const Turn& turn)
{
    text += letterOf(turn.direction);
    for (int index = 0, count = turn.spawns.count(); index < count; ++index) {
        const Spawn spawn = turn.spawns[index];
        text += {' ', spawn.tile == tileFour ? '4' : '2', static_cast<char>('a' + spawn.at.col),
                 static_cast<char>('1' + spawn.at.row)};
    }
    if (turn.time > Duration())
        text.append(" @").append(std::to_string(turn.time.count()));
    text += '\n';
}

void writeFacts(std::string& text, const Facts& facts)
{
    writeField(text, "time", facts.timePlayed.count());
    writeField(text, "undos", facts.undos);
    // The format has no word for a rehearsed seed, and a hint keeps the game assisted.
    writeField(text, "hints", facts.rehearsed && facts.hints == 0 ? 1 : facts.hints);
    writeField(text, "autoplayed", facts.autoplayed);
    writeField(text, "unaided-score", facts.unaidedScore.points());
    writeField(text, "peak-score", facts.peakScore.points());
    writeField(text, "peak-tile", facts.peakTile.value());
}

} // namespace

std::string writeRecord(const Record& record)
{
    const Game& game = record.game;
    std::string text;
    writeField(text, recordTitle, recordVersion);
    writeSetup(text, game.setup());
    if (record.startedAt)
        writeField(text, "started", momentText(*record.startedAt));

    text += '\n';
    writeField(text, "turns", game.turns().size());
    for (const Turn& turn : game.turns())
        writeTurn(text, turn);

    text += '\n';
    writeField(text, "moves", game.moveCount());
    writeField(text, "board", toText(game.board()));
    writeField(text, "score", game.score().points());
    writeFacts(text, game.facts());
    for (const std::size_t bookmark : record.bookmarks) {
        // A bookmark can outlive undone turns that a new move dropped.
        if (bookmark <= game.turns().size())
            writeField(text, "bookmark", bookmark);
    }
    writeField(text, "check", recordCheck(text));
    return text;
}

} // namespace twenty48::formats
