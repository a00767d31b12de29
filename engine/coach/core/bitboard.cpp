#include "engine/coach/core/bitboard.h"
#include <algorithm>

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

Corner cornerOf(Bitboard board)
{
    constexpr std::array pulls{64, 40, 28, 20, 16, 12, 8, 6, 4, 3, 2, 1};
    std::array<int, 8> weights{};
    std::ranges::transform(Grid<4, 4>::symmetries(board), weights.begin(), [&](Bitboard image) {
        int weight = 0;
        for (std::size_t cell = 0; cell < pulls.size(); ++cell)
            weight += pulls[cell] << (image.bits >> 4 * cell & 15);
        return weight;
    });
    const auto heaviest = std::ranges::max_element(weights);
    const bool suitsLessons = *heaviest == weights[static_cast<std::size_t>(lessonsCorner)];
    return suitsLessons ? lessonsCorner : static_cast<Corner>(heaviest - weights.begin());
}

} // namespace twenty48::coach
