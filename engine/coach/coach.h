#pragma once

#include "engine/direction.h"
#include "engine/rules.h"

#include <array>
#include <filesystem>
#include <functional>
#include <memory>
#include <optional>
#include <stop_token>
#include <string>
#include <string_view>

namespace twenty48::coach {

enum class Level : std::uint8_t { Fast, Normal, Deep };

inline constexpr std::array allLevels{Level::Fast, Level::Normal, Level::Deep};

/// "fast", "normal" or "deep".
std::string_view nameOf(Level level);
std::optional<Level> levelNamed(std::string_view name);

/// One value for each direction, by `indexOf`; nothing for a blocked move. Higher is better and none is negative.
using MoveValues = std::array<std::optional<double>, 4>;

struct Advice {
    /// Nothing if no move is left.
    std::optional<Direction> move;
    MoveValues values;
    /// The values are expected further points, not only a ranking.
    bool inPoints = false;
    /// The values are those of perfect play.
    bool exact = false;
    /// The values come from a trained network, so their ratios mean something even where they are not points.
    bool trained = false;
    /// No evaluator is known to be competent on this board, so only a risk that a search can show is priced in full.
    bool rough = false;
    /// A stand-in from `adviseAtOnce`: `advise` has the exact answer, once it has solved the board.
    bool provisional = false;
};

/// The price of each move, by `indexOf`: the share of the points still to come that it gives up, 0 to 1. Nothing for
/// a blocked move.
using MoveLosses = std::array<std::optional<float>, 4>;

/// The one price of a move, wherever it is shown. The advised move costs nothing.
MoveLosses lossesOf(const Advice& advice);

/// The level of hints, warnings and reviews, which therefore all give a move the same price.
Level hintLevel(const Rules& rules);

/// Told the share of a long solve that is done, 0 to 1, on the thread that asked for it.
using SolveProgress = std::function<void(double done)>;

enum class WeightsState : std::uint8_t { NotNeededYet, Loaded, Missing, Damaged };

/// The move of the highest value, and the first of equals.
std::optional<Direction> bestOf(const MoveValues& values);

class EndgameTables;
class OutlookNetwork;
struct Effort;

/// Advises on any board under any rules. It is given boards, never a seed. Safe to call from several threads.
class Coach {
public:
    /// Reads nothing yet: networks and tables are loaded from `weightsFolder` when first needed. Without them the coach
    /// falls back to a heuristic.
    explicit Coach(std::filesystem::path weightsFolder);
    /// Also solves 3x3 exactly, which needs `cacheFolder` for its table. The folder is made when first needed.
    Coach(std::filesystem::path weightsFolder, std::filesystem::path cacheFolder);
    ~Coach();

    /// Waits for the exact answer where there is one. Returns soon after a stop is requested, with an answer that
    /// should be dropped. Throws `std::bad_alloc`, and is still usable afterwards. If the cache folder
    /// fails, throws a `std::runtime_error` that names the cause, and gives rough advice on 3x3 from then on.
    Advice advise(const Board& board, const Rules& rules, Level level, const std::stop_token& stop = {}) const;

    /// As `advise`, but gives provisional advice rather than wait for a long solve.
    Advice adviseAtOnce(const Board& board, const Rules& rules, Level level, const std::stop_token& stop = {}) const;

    /// How many times `adviseDeeper` can improve on a hint.
    static constexpr int deeperPasses = 3;
    /// An estimate like a hint's, from a search that is about six times longer with each `pass`, from 1 up.
    Advice adviseDeeper(const Board& board, const Rules& rules, int pass, const std::stop_token& stop = {}) const;

    /// Does any long solve that `advise` would wait for. False if it was stopped.
    bool prepare(const Board& board, const Rules& rules, const SolveProgress& progress = {},
                 const std::stop_token& stop = {}) const;

    /// The part of `advise` that the networks answer, with any effort. Nothing where no network applies.
    std::optional<Advice> adviseByNetwork(const Board& board, const Rules& rules, const Effort& effort,
                                          const std::stop_token& stop = {}) const;

    /// Missing or damaged once any file that was needed has been found so.
    WeightsState weightsState() const;
    /// The same, of only the files that serve games under `rules`.
    WeightsState weightsStateFor(const Rules& rules) const;
    /// In English, which file failed and why; empty if none has.
    std::string weightsFault() const;

    /// For the review. Null if its weights cannot be read.
    const OutlookNetwork* outlookNetwork() const;
    /// Solved on demand, and kept in the cache folder if there is one.
    const EndgameTables& endgameTables() const;

private:
    struct Parts;
    std::unique_ptr<Parts> m_parts;
};

} // namespace twenty48::coach
