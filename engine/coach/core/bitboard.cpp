#include "engine/coach/core/bitboard.h"

namespace twenty48::coach {

Bitboard Bitboard::of(const Board& board)
{
    Bitboard packed;
    for (int row = 0; row < board.size().rows; ++row) {
        for (int col = 0; col < board.size().cols; ++col)
            packed.bits |= static_cast<std::uint64_t>(board[{row, col}].rank()) << shiftOf({row, col});
    }
    return packed;
}

Board Bitboard::toBoard(Size size) const
{
    Board board(size);
    for (int row = 0; row < size.rows; ++row) {
        for (int col = 0; col < size.cols; ++col)
            board[{row, col}] = Tile::fromRank(static_cast<int>(bits >> shiftOf({row, col}) & 15));
    }
    return board;
}

RowTable::RowTable() : rows{}
{
    const auto reversed = [](unsigned row) { return static_cast<std::uint16_t>(Bitboard{row}.mirrored().bits); };
    for (unsigned row = 0; row < rows.size(); ++row) {
        unsigned slid = 0;
        unsigned unmerged = 0;
        int filled = 0;
        for (unsigned rest = row; rest != 0; rest >>= 4) {
            const unsigned rank = rest & 15;
            if (rank == 0)
                continue;
            if (rank == unmerged && rank != Bitboard::maxRank) {
                slid += 1U << (filled - 4);
                rows[row].points += 2U << rank;
                unmerged = 0;
            } else {
                slid |= rank << filled;
                filled += 4;
                unmerged = rank;
            }
        }
        rows[row].left = static_cast<std::uint16_t>(slid);
        rows[reversed(row)].right = reversed(slid);
    }
}

} // namespace twenty48::coach
