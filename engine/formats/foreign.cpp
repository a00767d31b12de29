#include "engine/formats/foreign.h"

#include "engine/formats/text.h"

namespace twenty48::formats {

Rules gnomeRules(Size size)
{
    Rules rules = Rules::classic(size);
    rules.foursPercent = 0;
    return rules;
}

Setup importedSetup(const Position& start, const Rules& rules, Origin origin, std::string_view moves)
{
    std::uint64_t digest = start.score.points();
    const auto add = [&](char byte) { digest = Random(Seed{digest ^ static_cast<unsigned char>(byte)}).next(); };
    for (const char byte : toText(start.board))
        add(byte);
    for (const char byte : moves) {
        if (!isSpace(byte))
            add(byte);
    }
    Setup setup = Setup::typed(start.board, rules, Seed{digest});
    setup.start.score = start.score;
    setup.origin = origin;
    return setup;
}

void placeStartingTile(Board& board, Spawn spawn)
{
    if (!board.size().contains(spawn.at) || !board[spawn.at].isEmpty())
        throw InputError(Phrase("Input", "a starting tile is on a cell that is not free"));
    board[spawn.at] = spawn.tile;
}

InputError notInReplay(std::string_view character)
{
    return InputError(Phrase("Input", "\"%1\" does not belong in a 2048verse replay"), {std::string(character)});
}

} // namespace twenty48::formats
