#pragma once

#include "engine/move.h"

#include <algorithm>
#include <map>
#include <utility>
#include <vector>

namespace twenty48::testing {

/// Recursion over the engine's own move, sharing nothing with the solver. Its walls all differ, and are too large
/// for a free tile to merge with.
struct PlainEndgame {
    Board start;
    Tile goal;
    int foursPercent = 10;
    /// The other ways in which the walls may stand.
    std::vector<Board> slidWalls = {};
    std::map<std::string, double> known = {};

    /// The start, or whichever of the others has its walls where `board` has them.
    const Board* layoutOf(const Board& board) const
    {
        const auto fits = [&](const Board& layout) {
            return std::ranges::equal(layout.tiles(), board.tiles(),
                                      [&](Tile was, Tile now) { return was < goal || was == now; });
        };
        const auto slid = std::ranges::find_if(slidWalls, fits);
        return fits(start) ? &start : slid != slidWalls.end() ? &*slid : nullptr;
    }

    bool isWon(const Board& board) const
    {
        const Board& walls = *layoutOf(board);
        Cell smallest;
        for (int index = 0; index < walls.size().cellCount(); ++index) {
            const Tile tile = walls.tiles()[index];
            if (tile >= goal && (walls[smallest] < goal || tile < walls[smallest]))
                smallest = walls.size().cellAt(index);
        }
        return std::ranges::any_of(std::array{Cell{-1, 0}, Cell{1, 0}, Cell{0, -1}, Cell{0, 1}}, [&](Cell step) {
            const Cell cell{smallest.row + step.row, smallest.col + step.col};
            return board.size().contains(cell) && board[cell] == goal && walls[cell] < goal;
        });
    }

    std::optional<double> afterMove(const Board& board, Direction direction)
    {
        const Slid slid = slide(board, direction);
        if (!slid.moved || layoutOf(slid.board) == nullptr)
            return std::nullopt;
        if (isWon(slid.board))
            return 1;
        const auto [place, isNew] = known.try_emplace(toText(slid.board), 0);
        for (std::size_t cell = 0; isNew && cell < board.tiles().size(); ++cell) {
            for (const Tile tile : {tileTwo, tileFour}) {
                Board next = slid.board;
                if (!std::exchange(next.tiles()[cell], tile).isEmpty())
                    continue;
                const int percent = tile == tileFour ? foursPercent : 100 - foursPercent;
                place->second += bestFrom(next) * percent / 100 / slid.board.emptyCount();
            }
        }
        return place->second;
    }

    double bestFrom(const Board& board)
    {
        double best = 0;
        for (const Direction direction : allDirections)
            best = std::max(best, afterMove(board, direction).value_or(0));
        return best;
    }
};

} // namespace twenty48::testing
