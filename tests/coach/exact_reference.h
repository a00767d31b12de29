#pragma once

#include "engine/coach/exact/solver.h"
#include "engine/move.h"

#include <algorithm>
#include <cmath>
#include <map>

namespace twenty48::testing {

/// Expectimax to the end of the game over the engine's own move, sharing nothing with the solver.
struct PlainSolver {
    Rules rules;
    std::map<std::string, double> known = {};

    coach::MoveValues valuesOf(const Board& board)
    {
        coach::MoveValues values;
        for (const Direction direction : allDirections) {
            if (canMove(board, direction))
                values[indexOf(direction)] = afterMove(board, direction);
        }
        return values;
    }

    double afterMove(const Board& board, Direction direction)
    {
        const Slid slid = slide(board, direction, rules.scoring);
        return static_cast<double>(slid.gained.points()) + afterSpawns(slid.board, rules.spawnCount);
    }

    double afterSpawns(const Board& board, int tiles)
    {
        if (tiles == 0 || board.emptyCount() == 0)
            return bestFrom(board);
        double total = 0;
        for (std::size_t cell = 0; cell < board.tiles().size(); ++cell) {
            if (!board.tiles()[cell].isEmpty())
                continue;
            for (const Tile tile : {tileTwo, tileFour}) {
                Board next = board;
                next.tiles()[cell] = tile;
                total +=
                    (tile == tileFour ? rules.foursPercent : 100 - rules.foursPercent) * afterSpawns(next, tiles - 1);
            }
        }
        return total / 100 / board.emptyCount();
    }

    double bestFrom(const Board& board)
    {
        const auto [place, isNew] = known.try_emplace(toText(board), 0);
        for (const Direction direction : allDirections) {
            if (isNew && canMove(board, direction))
                place->second = std::max(place->second, afterMove(board, direction));
        }
        return place->second;
    }
};

/// Tolerances for full values, and for those that a table has rounded.
inline constexpr double unrounded = 1e-8;
inline constexpr double halfAStep = 0.5 / 1024 + unrounded;

/// Sends every board through a table: in memory, or in the cache folder as 3x3 goes.
inline constexpr coach::ExactRoutes viaMemory{.directCells = 0, .atOnceBudget = 0, .directBudget = 0};
inline constexpr coach::ExactRoutes viaCache{.cachedCells = 0, .directCells = 0, .atOnceBudget = 0, .directBudget = 0};

/// Whether there is an answer, with the same legal moves as `expected` and values within `tolerance`.
inline bool agrees(const std::optional<coach::MoveValues>& answer, const coach::MoveValues& expected, double tolerance)
{
    return answer && std::ranges::equal(*answer, expected, [&](std::optional<double> one, std::optional<double> other) {
               return one.has_value() == other.has_value() &&
                      std::abs(one.value_or(0) - other.value_or(0)) <= tolerance;
           });
}

} // namespace twenty48::testing
