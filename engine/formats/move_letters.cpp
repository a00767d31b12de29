#include "engine/formats/formats.h"

#include "engine/formats/encoding.h"
#include "engine/formats/text.h"

namespace twenty48::formats {

std::vector<Direction> readMoves(std::string_view bytes)
{
    const Text text(bytes);
    std::vector<Direction> moves;
    for (std::string_view rest = text.all(); !rest.empty();) {
        const std::string_view from = rest;
        takeCharacter(rest);
        if (const std::optional<Direction> direction = directionOfLetter(from.front()))
            moves.push_back(*direction);
        else if (!isSpace(from.front()) && from.front() != ',')
            throw text.expected(from.substr(0, from.size() - rest.size()), "L|R|U|D");
    }
    return moves;
}

} // namespace twenty48::formats
