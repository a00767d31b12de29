#pragma once

#include "engine/coach/evaluation/tuples.h"
#include "engine/coach/support/same_math.h"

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

    static float chanceOf(float logOdds) { return static_cast<float>(sameMath::chanceOfLogOdds(logOdds)); }

    /// Throws `WeightsError`.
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

} // namespace twenty48::coach
