#include "engine/coach/search/network_search.h"

#include <algorithm>
#include <utility>
#include <vector>

namespace twenty48::coach {
namespace {

/// Expectimax by iterative deepening. Its leaves are afterstates, since those are what a network values.
template <class Shape>
class NetworkSearch {
public:
    NetworkSearch(const Network& network, int foursPercent, const Effort& effort, const std::stop_token& stop,
                  CodePath path)
        : m_network(network),
          m_fours(static_cast<float>(foursPercent) / 100),
          m_effort(effort),
          m_stop(stop),
          m_path(path)
    {
    }

    MoveValues run(Bitboard board)
    {
        // Step 1. Rank the moves by the network alone. That is the whole search at one ply.
        const Slides slides = Shape::slides(board);
        Candidates candidates = rank(board, slides);
        // Step 2. Search again a ply deeper, for as long as the choice is open and the budget lasts.
        for (int plies = 2; wantsDepth(plies, candidates, slides); ++plies) {
            growTable(plies);
            deepen(candidates, slides, plies);
        }
        MoveValues values;
        for (std::size_t index = 0; index < candidates.count; ++index)
            values[candidates.moves[index].move] = candidates.moves[index].value;
        return values;
    }

private:
    struct Candidate {
        std::size_t move;
        float value;
    };

    /// The legal moves, the best first.
    struct Candidates {
        std::array<Candidate, 4> moves;
        std::size_t count = 0;

        void add(Candidate candidate)
        {
            std::size_t place = count++;
            for (; place > 0 && moves[place - 1].value < candidate.value; --place)
                moves[place] = moves[place - 1];
            moves[place] = candidate;
        }
    };

    struct Entry {
        Bitboard afterstate;
        float value;
        int plies;
    };

    bool wantsDepth(int plies, const Candidates& candidates, const Slides& slides)
    {
        if (plies > m_effort.maxPlies || candidates.count == 0 || m_stop.stop_requested())
            return false;
        if (plies <= m_effort.minPlies)
            return true;
        if (candidates.count == 1 || (m_effort.dropsLosers && isLoser(candidates.moves[1], candidates, plies)))
            return false;
        const Bitboard favourite = slides.boards[candidates.moves[0].move];
        return static_cast<float>(m_valued) < m_effort.boards * dangerOf(favourite);
    }

    /// Around 1 on average. It rises as the cells run out, and with the number of different tiles, which tells how
    /// long they will stay scarce.
    static float dangerOf(Bitboard afterstate)
    {
        constexpr std::array<float, 8> byEmptyCells{4, 3, 2, 1.2F, 0.7F, 0.4F, 0.2F, 0.1F};
        constexpr std::array<float, 8> bySpareCells{8, 8, 6, 4, 2, 1, 0.4F, 0.15F};
        const int spare = Shape::size.cellCount() - 2 - std::popcount(afterstate.ranksPresent());
        return byEmptyCells[std::min(std::popcount(Shape::empties(afterstate)), 7)] *
               bySpareCells[std::clamp(spare, 0, 7)];
    }

    static bool isLoser(const Candidate& candidate, const Candidates& candidates, int plies)
    {
        return candidate.value < candidates.moves[0].value * (1 - 0.06F / static_cast<float>(plies));
    }

    /// Step 3. At the root, search every move that still has a chance. A loser keeps its ratio to the favourite, so
    /// that its loss does not mix two depths.
    void deepen(Candidates& candidates, const Slides& slides, int plies)
    {
        Candidates deeper;
        for (std::size_t index = 0; index < candidates.count; ++index) {
            Candidate candidate = candidates.moves[index];
            if (m_effort.dropsLosers && plies > m_effort.minPlies && isLoser(candidate, candidates, plies))
                candidate.value *= deeper.moves[0].value / candidates.moves[0].value;
            else
                candidate.value =
                    pointsOf<Shape>(slides, candidate.move) + expect(slides.boards[candidate.move], plies - 1);
            deeper.add(candidate);
        }
        candidates = deeper;
    }

    /// The transposition table grows with the search: shallow ones meet too few boards twice to repay clearing more.
    void growTable(int plies)
    {
        const std::size_t wanted = plies < 3 ? 0 : std::clamp<std::size_t>(std::bit_ceil(m_valued * 8), 512, 1 << 17);
        if (wanted <= m_table.size())
            return;
        const std::vector<Entry> old = std::exchange(m_table, std::vector<Entry>(wanted));
        for (const Entry& entry : old)
            slotFor(entry.afterstate, entry.plies) = entry;
    }

    Entry& slotFor(Bitboard afterstate, int plies)
    {
        const std::uint64_t mixed = (afterstate.bits ^ afterstate.bits >> 29) + static_cast<std::uint64_t>(plies);
        return m_table[mixed * 0x9e3779b97f4a7c15 >> 40 & (m_table.size() - 1)];
    }

    /// Looks in the transposition table first. A new entry always replaces the old one.
    template <class Compute>
    float remembered(Bitboard afterstate, int plies, const Compute& compute)
    {
        if (m_table.empty())
            return compute();
        Entry& slot = slotFor(afterstate, plies);
        if (slot.afterstate != afterstate || slot.plies != plies)
            slot = {afterstate, compute(), plies};
        return slot.value;
    }

    /// By the network alone.
    Candidates rank(Bitboard board, const Slides& slides)
    {
        return runOn(m_path, [&] {
            Candidates candidates;
            for (std::size_t move = 0; move < 4; ++move) {
                const Bitboard afterstate = slides.boards[move];
                if (afterstate == board)
                    continue;
                const float value = remembered(afterstate, 0, [&] {
                    ++m_valued;
                    // Being alive is worth more than being stuck, whatever the network says.
                    return std::max(m_network.evaluate<Shape>(afterstate), 1.F);
                });
                candidates.add({move, pointsOf<Shape>(slides, move) + value});
            }
            return candidates;
        });
    }

    /// Step 4. At a max node below the root, follow the network's favourite, and the runner-up only if it is close.
    /// This forward pruning is what makes depth affordable.
    float bestFrom(Bitboard board, int plies)
    {
        const Slides slides = Shape::slides(board);
        const Candidates candidates = rank(board, slides);
        if (candidates.count == 0)
            return 0;
        if (plies <= 1)
            return candidates.moves[0].value;
        float best = 0;
        for (std::size_t index = 0; index < candidates.count; ++index) {
            const auto [move, value] = candidates.moves[index];
            // A favourite that has fallen below the next move's first estimate lets that move in as well.
            if (index > 0 && value < best * (index == 1 ? 1 - m_effort.margin : 1))
                break;
            best = std::max(best, pointsOf<Shape>(slides, move) + expect(slides.boards[move], plies - 1));
        }
        return best;
    }

    /// Step 5. At a chance node, the mean over the new tiles of the best play for `plies` more moves.
    float expect(Bitboard afterstate, int plies)
    {
        if (plies > 2 && m_stop.stop_requested())
            return 0;
        return remembered(afterstate, plies, [&] {
            // The rarer tile gets a ply less.
            const int pliesAfterTwo = m_fours > 0.75F ? plies - 1 : plies;
            const int pliesAfterFour = m_fours < 0.25F ? plies - 1 : plies;
            float total = 0;
            float cells = 0;
            for (std::uint64_t rest = Shape::empties(afterstate); rest != 0; rest &= rest - 1, ++cells) {
                const std::uint64_t two = lowestBit(rest);
                if (m_fours < 1)
                    total += (1 - m_fours) * bestFrom({afterstate.bits | two}, pliesAfterTwo);
                if (m_fours > 0)
                    total += m_fours * bestFrom({afterstate.bits | two << 1}, pliesAfterFour);
            }
            return total / cells;
        });
    }

    const Network& m_network;
    float m_fours;
    const Effort& m_effort;
    const std::stop_token& m_stop;
    CodePath m_path;
    std::vector<Entry> m_table;
    std::size_t m_valued = 0;
};

} // namespace

Effort Effort::of(Level level, Size size)
{
    if (level == Level::Fast)
        return {.minPlies = 1, .maxPlies = 2, .boards = 1.85F, .dropsLosers = true};
    if (level == Level::Normal)
        return {.minPlies = 2, .maxPlies = 5, .boards = 600, .margin = 0.003F, .dropsLosers = true};
    // In twelve cells the network misjudges the order of moves too often for a narrow search to gain from depth.
    if (size.cellCount() == ThreeByFour::size.cellCount())
        return {.minPlies = 3, .maxPlies = 5, .boards = 3000, .margin = 0.03F, .dropsLosers = true};
    return {.minPlies = 2, .maxPlies = 9, .boards = 4000, .margin = 0.003F, .dropsLosers = true};
}

MoveValues searchWithNetwork(const Network& network, Bitboard board, int foursPercent, const Effort& effort,
                             const std::stop_token& stop, CodePath path)
{
    return withShapeOf(network.kind(), [&]<class Shape>(Shape) {
        return NetworkSearch<Shape>(network, foursPercent, effort, stop, path).run(board);
    });
}

} // namespace twenty48::coach
