#include "engine/coach/search/table_search.h"

#include "engine/coach/endgame/board_map.h"

#include <algorithm>

namespace twenty48::coach {
namespace {

/// Expectimax whose leaves are the table's afterstates:
///  1. An afterstate that the table holds is worth what the table says.
///  2. Any other is searched on, and at the last ply is guessed. Guesses are low, so the search seeks a way back in.
///  3. It goes a ply deeper for as long as its favourite move is not in the table itself.
class TableSearch {
public:
    TableSearch(const EndgameTable& table, const Guess& guess)
        : m_table(table), m_endgame(table.endgame), m_guess(guess)
    {
    }

    MoveValues run(Bitboard board)
    {
        constexpr int maxPlies = 4;
        const Slides slides = m_endgame.slides(board);
        MoveValues chances;
        for (int plies = 2; plies <= maxPlies; ++plies) {
            for (std::size_t move = 0; move < chances.size(); ++move) {
                if (m_endgame.allows(board, slides.boards[move]))
                    chances[move] = chanceOf(slides.boards[move], plies - 1);
            }
            const std::optional<Direction> favourite = bestOf(chances);
            if (!favourite || m_seen[slides.boards[indexOf(*favourite)]].plies == inTable)
                break;
        }
        return chances;
    }

private:
    static constexpr int inTable = 1000;

    struct Seen {
        Bitboard board;
        float chance;
        /// How deep it was searched, plus one.
        int plies;
    };

    float chanceOf(Bitboard afterstate, int plies)
    {
        Seen seen = m_seen.find(afterstate);
        if (seen.plies > plies)
            return seen.chance;
        const std::optional<float> stored = seen.plies == 0 ? m_table.chanceOf(afterstate) : std::nullopt;
        if (stored)
            seen = {afterstate, *stored, inTable};
        else
            seen = {afterstate,
                    plies == 0 || m_endgame.isWon(afterstate) ? m_guess(afterstate) : expect(afterstate, plies),
                    plies + 1};
        m_seen[afterstate] = seen;
        return seen.chance;
    }

    float expect(Bitboard afterstate, int plies)
    {
        const std::uint64_t empties = m_endgame.empties(afterstate);
        float total = 0;
        for (std::uint64_t rest = empties; rest != 0; rest &= rest - 1) {
            for (const Tile tile : {tileTwo, tileFour}) {
                const Bitboard board{afterstate.bits | lowestBit(rest) * tile.rank()};
                float best = 0;
                for (const Bitboard next : m_endgame.slides(board).boards) {
                    if (m_endgame.allows(board, next))
                        best = std::max(best, chanceOf(next, plies - 1));
                }
                total += m_endgame.chanceOf(tile) * best;
            }
        }
        return total / static_cast<float>(std::popcount(empties));
    }

    const EndgameTable& m_table;
    const Endgame& m_endgame;
    const Guess& m_guess;
    BoardMap<Seen> m_seen;
};

} // namespace

MoveValues searchTable(const EndgameTable& packed, Bitboard board, const Guess& guess)
{
    return TableSearch(packed, guess).run(board);
}

} // namespace twenty48::coach
