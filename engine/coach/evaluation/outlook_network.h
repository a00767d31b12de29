#pragma once

#include "engine/coach/evaluation/heuristic.h"
#include "engine/coach/evaluation/tuples.h"

#include <cmath>
#include <filesystem>
#include <vector>

namespace twenty48::coach {

/// Values a 4x4 board as it is for a person, not for the coach, who can rescue nearly anything: the chance that a
/// good player who now and then moves at random is still playing a while later.
class OutlookNetwork {
public:
    /// Of log-odds, in the stored weights.
    static constexpr float unit = 1.F / 4096;
    /// The share of that player's moves that are random.
    static constexpr float slipChance = 0.1F;
    /// "A while" has a geometric distribution with this mean.
    static constexpr float horizonMoves = 100;

    static float chanceOf(float logOdds) { return static_cast<float>(1 / (1 + std::exp(-double{logOdds}))); }

    /// Throws `DataFileError`.
    static OutlookNetwork load(const std::filesystem::path& path);

    /// For a board just after a slide.
    float evaluate(Bitboard board) const
    {
        std::int32_t sum = 0;
        for (const Feature feature : featuresOf<FourByFour>(FourByFour::viewOf(board)))
            sum += m_weights[coarseOf(feature)];
        return chanceOf(static_cast<float>(sum) * unit);
    }

private:
    std::vector<std::int16_t> m_weights;
};

/// How promising a board just after a slide is for a person, 0 to 1: by `network` if there is one and it can see the
/// board, and else by a heuristic. `rules` outlive it.
Evaluator outlookEvaluator(const OutlookNetwork* network, const Rules& rules);

} // namespace twenty48::coach
