#pragma once

#include "engine/direction.h"
#include "engine/rules.h"

#include <array>
#include <filesystem>
#include <memory>
#include <optional>
#include <stop_token>

namespace twenty48::coach {

enum class Level : std::uint8_t { Fast, Normal, Deep };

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
};

enum class WeightsState : std::uint8_t { NotNeededYet, Loaded, Missing, Damaged };

/// Advises on any board under any rules. It is given boards, never a seed. Safe to call from several threads.
class Coach {
public:
    /// Reads nothing yet: weights are loaded from `weightsFolder` when first needed. Without them the coach falls
    /// back to a heuristic.
    explicit Coach(std::filesystem::path weightsFolder);
    ~Coach();

    /// Returns soon after a stop is requested, with an answer that should be dropped.
    Advice advise(const Board& board, const Rules& rules, Level level, const std::stop_token& stop = {}) const;

    WeightsState weightsState() const;

private:
    struct Parts;
    std::unique_ptr<Parts> m_parts;
};

} // namespace twenty48::coach
