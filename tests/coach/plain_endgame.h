#pragma once

#include "engine/move.h"

#include <algorithm>
#include <map>
#include <utility>

namespace twenty48::testing {

/// Recursion over the engine's own move, sharing nothing with the solver. Its walls all differ, and are too large
/// for a free tile to merge with.
struct PlainEndgame {
    Board start;
    Tile goal;
    int foursPercent = 10;
    std::map<std::string, double> known = {};

    bool keepsWalls(const Board& board) const
    {
        return std::ranges::equal(start.tiles(), board.tiles(),
                                  [&](Tile was, Tile now) { return was < goal || was == now; });
    }

    bool isWon(const Board& board) const
    {
        Cell smallest;
        for (int index = 0; index < start.size().cellCount(); ++index) {
            const Tile tile = start.tiles()[index];
            if (tile >= goal && (start[smallest] < goal || tile < start[smallest]))
                smallest = start.size().cellAt(index);
        }
        return std::ranges::any_of(std::array{Cell{-1, 0}, Cell{1, 0}, Cell{0, -1}, Cell{0, 1}}, [&](Cell step) {
            const Cell cell{smallest.row + step.row, smallest.col + step.col};
            return board.size().contains(cell) && board[cell] == goal && start[cell] < goal;
        });
    }

    std::optional<double> afterMove(const Board& board, Direction direction)
    {
        const Slid slid = slide(board, direction);
        if (!slid.moved || !keepsWalls(slid.board))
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
