#include "engine/coach/endgame/shipped_endgames.h"

namespace twenty48::coach {
namespace {

std::uint64_t cellsBeside(std::uint64_t cells)
{
    return cells << 16 | cells >> 16 | (cells << 4 & 0xfff0fff0fff0fff0) | (cells >> 4 & 0x0fff0fff0fff0fff);
}

Endgame fixedEndgame(std::uint64_t walls, std::uint64_t goalCells, int goalRank, Size size = {})
{
    return {{{{walls}, goalCells, size}}, Tile::fromRank(goalRank), size};
}

/// For the endgames that are all but never lost.
Pruning tight(int overshoot)
{
    constexpr Bitboard nothingAbove64InTheFarRow{0x6666ffffffffffff};
    return {110, overshoot, nothingAbove64InTheFarRow};
}

constexpr Pruning forSixWalls{.smallTileSum = 150, .overshoot = 96, .pairs = 3};
/// Nothing above 128 is in the far row.
constexpr Pruning forFiveWalls{.smallTileSum = 126, .overshoot = 64, .ceilings = {0x7777ffffffffffff}, .pairs = 2};

} // namespace

std::optional<Bitboard> ShippedEndgame::viewOf(Bitboard board) const
{
    const WallLayout& layout = endgame.layouts.front();
    const std::uint64_t wallCells = layout.walls().occupied();
    const unsigned wallRanks = board.ranksIn(wallCells);
    const int smallest = std::countr_zero(wallRanks);
    if (std::popcount(wallRanks) != std::popcount(wallCells) ||
        smallest < endgame.goal.rank() + (sequel.empty() ? 0 : 1))
        return std::nullopt;
    const Bitboard view{board.bits | layout.walls().bits};
    const bool holdsMore = board.ranksIn(board.occupied() ^ wallCells) >> (endgame.goal.rank() + 1) != 0;
    if (holdsMore || endgame.isWon(view) || (board.cellsOfRank(smallest) & cellsBeside(layout.goalCells())) == 0)
        return std::nullopt;
    return view;
}

const std::array<ShippedEndgame, shippedEndgameCount>& shippedEndgames()
{
    static const std::array<ShippedEndgame, shippedEndgameCount> all{{
        {"10-512", fixedEndgame(0x0fff0fff, 0x010010000000, 9), forSixWalls, 4'000'000},
        {"11-512-last", fixedEndgame(0x00ff0fff, 0x000001000000, 9), forFiveWalls, 5'000'000, "10-512"},
        {"11-512", fixedEndgame(0x00ff0fff, 0x001001000000, 9), forFiveWalls, 7'000'000},
        {"11-256", fixedEndgame(0x00ff0fff, 0x000001000000, 8), tight(56), 2'000'000},
        {"11-128", fixedEndgame(0x00ff0fff, 0x000001000000, 7), tight(48), 1'000'000},
        {"12-128", fixedEndgame(0x000f0fff, 0x000000100000, 7), tight(44), 1'500'000},
        {"9-512", fixedEndgame(0x00000fff, 0x000001001000, 9, {3, 4}), tight(64), 1'000'000},
        {"9-256", fixedEndgame(0x00000fff, 0x000001001000, 8, {3, 4}), tight(64), 500'000},
    }};
    return all;
}

} // namespace twenty48::coach
