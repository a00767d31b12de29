#pragma once

#include "engine/coach/core/bitboard.h"
#include "engine/coach/evaluation/heuristic.h"

#include <cmath>
#include <filesystem>
#include <vector>

namespace twenty48::coach {

/// Values a 4x4 board as it is for a person, and not for the coach, who can mend nearly anything: the chance that a
/// fallible player is still playing a while later. A person keeps to one corner, so the network has no symmetry. It
/// sees boards upright, with that corner at the top left and the anchor row along the top.
class OutlookNetwork {
public:
    /// Of log-odds, in the stored weights.
    static constexpr float unit = 1.F / 4096;
    /// "A while" has a geometric distribution with this mean.
    static constexpr float horizonMoves = 200;
    static constexpr std::size_t tupleCount = 22;
    static constexpr std::size_t weightCount = tupleCount << 16;

    static float chanceOf(float logOdds) { return static_cast<float>(1 / (1 + std::exp(-double{logOdds}))); }
    /// The index of each weight that counts for the board.
    static std::array<std::uint32_t, tupleCount> featuresOf(Bitboard board);

    /// Throws `DataFileError`.
    static OutlookNetwork load(const std::filesystem::path& path);

    /// For an upright board just after a slide.
    float evaluate(Bitboard board) const;

private:
    std::vector<std::int16_t> m_weights;
};

/// How safe the boards just after a slide are for the person who has `board`, 0 to 1: by `network` if there is one
/// and it can see them, and else by a heuristic. `rules` outlive it.
Evaluator outlookEvaluator(const OutlookNetwork* network, const Rules& rules, const Board& board);

} // namespace twenty48::coach
