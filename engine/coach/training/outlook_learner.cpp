#include "engine/coach/training/outlook_learner.h"

#include "engine/coach/core/simple_players.h"
#include "engine/coach/evaluation/outlook_network.h"

#include <algorithm>

namespace twenty48::coach {

Tally OutlookLearner::practise()
{
    constexpr std::array slipPercents{100, 100, 100, 60, 60, 30, 30, 10, 10, 0};
    const int slipPercent = slipPercents[m_random.below(slipPercents.size())];
    const bool fresh = m_random.below(2) == 0;
    const Bitboard start = fresh ? FourByFour::deal(m_random) : dealAdvanced();
    const double points = runOn(fastestCodePath(), [&] {
        const double scored = play(start, fresh ? slipPercent : slipPercent / 8);
        learnBackward();
        return scored;
    });
    const bool counts = fresh && slipPercent == 0;
    return {.moves = m_steps.size(), .games = counts ? 1U : 0U, .points = counts ? points : 0};
}

/// Large tiles in order from a corner, as on the boards of players better than this one.
Bitboard OutlookLearner::dealAdvanced()
{
    constexpr std::array snake{0, 1, 2, 3, 7, 6, 5, 4};
    constexpr std::array rowByRow{0, 1, 2, 3, 4, 5, 6, 7};
    constexpr std::array triangle{0, 1, 4, 2, 5, 3, 6, 8};
    const std::array<int, 8> cells = std::array{snake, rowByRow, triangle}[m_random.below(3)];
    Bitboard board;
    int rank = 9 + m_random.below(5);
    for (std::size_t placed = 0; placed < cells.size() && rank > 5; ++placed) {
        board.bits |= static_cast<std::uint64_t>(rank) << 4 * cells[placed];
        do
            --rank;
        while (m_random.below(3) == 0);
    }
    return FourByFour::spawn(board, m_random);
}

inline float OutlookLearner::chanceFrom(Bitboard afterstate) const
{
    float logOdds = 0;
#pragma GCC unroll 8
    for (const Feature feature : featuresOf<FourByFour>(FourByFour::viewOf(afterstate)))
        logOdds += m_weights.weight(coarseOf(feature));
    return OutlookNetwork::chanceOf(logOdds);
}

/// Whoever plays the episode, each step records the chance of the fallible player.
inline double OutlookLearner::play(Bitboard board, int slipPercent)
{
    const SimplePlayer slipper = allSimplePlayers[m_random.below(allSimplePlayers.size())];
    double points = 0;
    m_steps.clear();
    while (true) {
        const Slides slides = FourByFour::slides(board);
        std::size_t best = 0;
        float bestChance = -1;
        float total = 0;
        float legal = 0;
        for (std::size_t move = 0; move < 4; ++move) {
            if (slides.boards[move] == board)
                continue;
            const float chance = chanceFrom(slides.boards[move]);
            total += chance;
            ++legal;
            if (chance > bestChance) {
                best = move;
                bestChance = chance;
            }
        }
        if (legal == 0)
            return points;
        if (!m_steps.empty()) {
            const float next = std::lerp(bestChance, total / legal, OutlookNetwork::slipChance);
            m_steps.back().chanceAfter = std::lerp(next, 1.F, 1 / OutlookNetwork::horizonMoves);
        }
        const bool slips = m_random.below(100) < slipPercent;
        const std::size_t move = slips ? indexOf(*simpleMove(slipper, board, slides, m_random)) : best;
        if (slides.boards[move].reaches(FourByFour::endRank))
            return points;
        m_steps.push_back({slides.boards[move], 0, move == best});
        points += slides.points(move);
        board = FourByFour::spawn(slides.boards[move], m_random);
    }
}

inline void OutlookLearner::learnBackward()
{
    constexpr float traceDecay = 0.6F;
    float laterError = 0;
    for (std::size_t index = m_steps.size(); index-- > 0;) {
        const Step& step = m_steps[index];
        const float target = std::clamp(step.chanceAfter + laterError, 0.F, 1.F);
        const float error = target - chanceFrom(step.afterstate);
        const Features<FourByFour> features = featuresOf<FourByFour>(step.afterstate);
        // The logistic curve is at most a quarter as steep as its input.
        for (const Feature feature : features)
            m_weights.learn(coarseOf(feature), 4 * error / features.size());
        laterError = step.best ? traceDecay * error : 0;
    }
}

} // namespace twenty48::coach
