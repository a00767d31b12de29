#include "engine/board.h"

#include "engine/input_error.h"

#include <algorithm>

namespace twenty48 {

Board::Board(Size size) : m_size(size)
{
    if (!size.isValid()) {
        throw InputError(Phrase("Input", "the board is %1x%2, but each side must be 2 to 8"),
                         {std::to_string(size.rows), std::to_string(size.cols)});
    }
}

int Board::emptyCount() const
{
    return static_cast<int>(std::ranges::count(tiles(), Tile()));
}

Tile Board::topTile() const
{
    return std::ranges::max(tiles());
}

std::string toText(const Board& board)
{
    std::string text;
    for (int index = 0; index < board.size().cellCount(); ++index) {
        if (index > 0)
            text += board.size().cellAt(index).col == 0 ? '/' : ' ';
        text += std::to_string(board.tiles()[index].value());
    }
    return text;
}

} // namespace twenty48
