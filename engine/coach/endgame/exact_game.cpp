#include "engine/coach/endgame/exact_game.h"

namespace twenty48::coach::exact {
namespace {

Rules decidingRules(Size size, Rules rules)
{
    rules.size = {std::min(size.rows, size.cols), std::max(size.rows, size.cols)};
    rules.goal = {};
    return rules;
}

} // namespace

SmallGame::SmallGame(Size size, const Rules& rules)
    : m_rules(decidingRules(size, rules)), m_coder(&KeyCoder::of(m_rules.size))
{
    Board twosEverywhere(m_rules.size);
    std::ranges::fill(twosEverywhere.tiles(), tileTwo);
    m_cells = Bitboard::of(twosEverywhere).bits;

    const double four = rules.foursPercent / 100.0;
    double ofTwos = 1;
    for (auto& byFours : m_spawnChances) {
        byFours[0] = ofTwos;
        for (std::size_t fours = 1; fours < byFours.size(); ++fours)
            byFours[fours] = byFours[fours - 1] * four;
        ofTwos *= 1 - four;
    }
}

Afterstate SmallGame::afterstateOf(const Board& slid) const
{
    const Bitboard packed = Bitboard::of(slid);
    return {m_coder->keyOf(slid.size() == m_rules.size ? packed : packed.transposed()), packed.tileSum()};
}

} // namespace twenty48::coach::exact
