#pragma once

#include "engine/direction.h"
#include "engine/rules.h"

#include <array>
#include <filesystem>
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
};

enum class WeightsState : std::uint8_t { NotNeededYet, Loaded, Missing, Damaged };

/// The move of the highest value, and the first of equals.
std::optional<Direction> bestOf(const MoveValues& values);

class OutlookNetwork;
struct Effort;

/// Advises on any board under any rules. It is given boards, never a seed. Safe to call from several threads.
class Coach {
public:
    /// Reads nothing yet: weights are loaded from `weightsFolder` when first needed. Without them the coach falls
    /// back to a heuristic.
    explicit Coach(std::filesystem::path weightsFolder);
    ~Coach();

    /// Returns soon after a stop is requested, with an answer that should be dropped.
    Advice advise(const Board& board, const Rules& rules, Level level, const std::stop_token& stop = {}) const;

    /// The part of `advise` that the networks answer, with any effort. Nothing where no network applies.
    std::optional<Advice> adviseByNetwork(const Board& board, const Rules& rules, const Effort& effort,
                                          const std::stop_token& stop = {}) const;

    /// Missing or damaged once any file that was needed has been found so.
    WeightsState weightsState() const;
    /// In English, which file failed and why; empty if none has.
    std::string weightsFault() const;

    /// For the review. Null if its weights cannot be read.
    const OutlookNetwork* outlookNetwork() const;

private:
    struct Parts;
    std::unique_ptr<Parts> m_parts;
};

} // namespace twenty48::coach
