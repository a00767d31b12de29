#include "tests/benchmarks/coach/strangers.h"

#include "engine/coach/core/bitboard.h"
#include "tests/benchmarks/coach/people.h"

#include <algorithm>
#include <cmath>

namespace twenty48::coach::bench {
namespace {

using Classic = Grid<4, 4>;

double between(double low, double high, Random& random)
{
    return low + (high - low) * random.below(1000) / 1000;
}

class Stranger {
public:
    explicit Stranger(Random& random)
    {
        const auto oftenNone = [&](double low, double high) {
            return random.below(3) == 0 ? 0 : std::exp(between(std::log(low), std::log(high), random));
        };
        const double base = between(1.5, 2.4, random);
        for (std::size_t rank = 1; rank < m_worths.size(); ++rank)
            m_worths[rank] = std::pow(base, static_cast<double>(rank));
        const double alongRow = between(0.3, 0.9, random);
        const double acrossRows = between(0.05, alongRow, random);
        const bool winds = random.below(3) == 0;
        const double placing = random.below(6) == 0 ? 0 : 1;
        for (int cell = 0; cell < 16; ++cell) {
            const int row = cell / 4;
            const int col = winds && row % 2 == 1 ? 3 - cell % 4 : cell % 4;
            m_places[cell] = placing * std::pow(acrossRows, row) * std::pow(alongRow, col);
        }
        m_room = oftenNone(0.3, 30);
        m_order = oftenNone(0.02, 1);
        m_smoothness = oftenNone(0.01, 0.3);
        m_foresight = random.below(3);
    }

    std::optional<Direction> operator()(const Board& board) const
    {
        const Bitboard bits = Bitboard::of(board);
        const Slides slides = Classic::slides(bits);
        MoveValues values;
        for (std::size_t move = 0; move < values.size(); ++move) {
            if (slides.boards[move] != bits)
                values[move] = valueOf(slides.boards[move]);
        }
        return bestOf(values);
    }

private:
    double likingOf(Bitboard board) const
    {
        const auto worthAt = [&](int cell) { return m_worths[board.bits >> 4 * cell & 15]; };
        double liking = m_room * std::popcount(Classic::empties(board));
        for (int cell = 0; cell < 16; ++cell) {
            liking += m_places[cell] * worthAt(cell);
            for (const int next : {cell % 4 < 3 ? cell + 1 : cell, cell < 12 ? cell + 4 : cell}) {
                const double rise = worthAt(next) - worthAt(cell);
                liking -= m_order * std::max(rise, 0.0) + m_smoothness * std::abs(rise);
            }
        }
        return liking;
    }

    double bestLikingFrom(Bitboard board) const
    {
        double best = -1e9;
        for (const Bitboard next : Classic::slides(board).boards)
            best = next == board ? best : std::max(best, likingOf(next));
        return best;
    }

    /// At a glance; with the next move too; or with each place where a 2 can come between them.
    double valueOf(Bitboard afterstate) const
    {
        if (m_foresight < 2)
            return likingOf(afterstate) + (m_foresight == 0 ? 0 : bestLikingFrom(afterstate));
        double total = 0;
        for (std::uint64_t rest = Classic::empties(afterstate); rest != 0; rest &= rest - 1)
            total += bestLikingFrom({afterstate.bits | lowestBit(rest)});
        return total / std::popcount(Classic::empties(afterstate));
    }

    std::array<double, 16> m_worths{};
    std::array<double, 16> m_places{};
    double m_room = 0;
    double m_order = 0;
    double m_smoothness = 0;
    int m_foresight = 0;
};

} // namespace

Player strangerOf(Seed seed)
{
    Random random(seed);
    const Stranger stranger(random);
    constexpr std::array slips{0, 0, 1, 2, 4, 8, 15, 30};
    return withSlips(stranger, slips[random.below(slips.size())], Seed{random.next()});
}

} // namespace twenty48::coach::bench
