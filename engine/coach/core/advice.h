#pragma once

#include "engine/direction.h"
#include "engine/move.h"
#include "engine/turn.h"

#include <algorithm>
#include <array>
#include <functional>
#include <optional>
#include <stop_token>
#include <string_view>

namespace twenty48::coach {

enum class Level : std::uint8_t { Fast, Normal, Deep };

inline constexpr std::array allLevels{Level::Fast, Level::Normal, Level::Deep};

/// "fast", "normal" or "deep".
std::string_view nameOf(Level level);
std::optional<Level> levelNamed(std::string_view name);

/// One value for each direction, by `indexOf`; nothing for a blocked move. Higher is better and none is negative.
using MoveValues = std::array<std::optional<double>, 4>;

/// `valueOf` the `Slid` of each legal move, asked in the order of `allDirections`.
template <class ValueOf>
MoveValues valuesOfSlides(const Board& board, const ValueOf& valueOf, Scoring scoring = Scoring::Sum)
{
    MoveValues values;
    for (const Direction direction : allDirections) {
        if (const Slid slid = slide(board, direction, scoring); slid.moved)
            values[indexOf(direction)] = valueOf(slid);
    }
    return values;
}

/// What a move's price rests on.
enum class Basis : std::uint8_t {
    Search,
    Table,   ///< An endgame table from the cache. The price is a share of the best chance of success.
    Nothing, ///< The price is unknown, and may be anything.
};

struct Advice {
    /// Nothing if no move is left.
    std::optional<Direction> move;
    MoveValues values;
    /// The values are the further points of perfect play. Otherwise they only rank the moves.
    bool exact = false;
    /// The values come from a trained network, so their ratios mean something.
    bool trained = false;
    /// No evaluator is known to be competent on this board, so only a risk that a search can show has a price.
    bool rough = false;
    /// A stand-in from `adviseAtOnce`: `advise` has the exact answer, once it has solved the board.
    bool provisional = false;
    /// By `indexOf`.
    std::array<Basis, 4> bases = {};

    /// `values`, without those of the moves whose price is unknown.
    MoveValues knownValues() const;
    bool isByTable() const { return move && bases[indexOf(*move)] == Basis::Table; }
};

/// The loss of each move, by `indexOf`: the share of the points still to come that it gives up, 0 to 1. Nothing for
/// a blocked move.
using MoveLosses = std::array<std::optional<float>, 4>;

/// For a player as strong as the coach; `Hint` has the prices for a person. The advised move loses nothing, and
/// an unknown price counts as nothing too: see `Advice::bases` before showing one.
MoveLosses lossesOf(const Advice& advice);

/// The level of the search behind hints, warnings and reviews.
Level hintLevel(const Rules& rules);

/// Told the share of a long solve that is done, 0 to 1, on the thread that asked for it.
using SolveProgress = std::function<void(double done)>;

/// The worst last.
enum class WeightsState : std::uint8_t { NotNeededYet, Loaded, Missing, Damaged };

/// The move of the highest value, and the first of equals.
std::optional<Direction> bestOf(const MoveValues& values);

/// Of `MoveValues` or `MoveLosses`.
template <class Number>
int legalMoveCount(const std::array<std::optional<Number>, 4>& byMove)
{
    return static_cast<int>(std::ranges::count_if(byMove, [](std::optional<Number> one) { return one.has_value(); }));
}

enum class Extreme : std::uint8_t { Best, Worst };

/// Whether the rules ever deal that tile.
bool canBeDealt(Tile tile, const Rules& rules);

/// The new tiles for `slid` after which the best move has the highest value, or the lowest; no move at all is lowest.
/// Where the rules deal several, each is chosen in its turn.
Spawns chooseNewTiles(Board slid, const Rules& rules, Extreme extreme,
                      const std::function<MoveValues(const Board&)>& valuesOf);

/// Rough advice ranks a move at most this share below the best, unless it can show a risk.
inline constexpr float roughLossLimit = 0.01F;

/// `advice`, with the move that `second` prefers, and each move at the lower of the two losses. Two evaluators that
/// favour different formations therefore accuse neither. Rough advice has no say: its losses are `second`'s.
Advice withSecondOpinion(Advice advice, const MoveValues& second);

} // namespace twenty48::coach
