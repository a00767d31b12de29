#include "engine/coach/search/block_player.h"

#include "engine/coach/support/hash_map.h"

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
        Bitboard key;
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
    HashMap<Seen> m_seen;
};

/// Nothing if no table covers the board, or if it is all but lost without shifting a wall. A board that the table
/// lacks is worth `trust` times what the network says, which must keep it below the table's own.
template <class Shape>
std::optional<MoveValues> searchTables(DataFiles& files, const Network& network, Bitboard board, float trust)
{
    constexpr double lostCause = 0.1;
    const auto images = Shape::symmetries(board);
    for (const ShippedEndgame& subject : shippedEndgames()) {
        for (std::size_t symmetry = 0; symmetry < images.size() && subject.endgame.size == Shape::size; ++symmetry) {
            const std::optional<Bitboard> view = subject.viewOf(images[symmetry]);
            const std::shared_ptr<const EndgameTable> table = view ? files.table(subject) : nullptr;
            if (!table)
                continue;
            const std::uint64_t lowering = view->bits - images[symmetry].bits;
            const MoveValues chances = searchTable(*table, *view, [&](Bitboard afterstate) {
                const float value = network.evaluate<Shape>({afterstate.bits - lowering});
                return trust * std::clamp(value / Shape::fullValue, 0.F, 1.F);
            });
            return std::ranges::max(chances) > lostCause ? std::optional(turnedBack(chances, symmetry)) : std::nullopt;
        }
    }
    return std::nullopt;
}

/// Four large tiles along an edge, with none as large elsewhere.
bool isSnake(Bitboard board)
{
    constexpr std::uint64_t edgeRow = 0x1111;
    return std::ranges::any_of(Block::symmetries(board), [](Bitboard image) {
        const unsigned rowRanks = Bitboard{image.bits & 15 * edgeRow}.ranksPresent();
        const unsigned otherRanks = Bitboard{image.bits & ~(15 * edgeRow)}.ranksPresent();
        return (Block::largeCells(image) & edgeRow) == edgeRow && std::bit_floor(otherRanks) <= lowestBit(rowRanks);
    });
}

} // namespace

MoveValues searchTable(const EndgameTable& packed, Bitboard board, const Guess& guess)
{
    return TableSearch(packed, guess).run(board);
}

bool suitsBlock(Bitboard board)
{
    constexpr int firstRank = 12;
    return board.ranksPresent() >> firstRank != 0 && !isSnake(board);
}

std::optional<MoveValues> searchForBlock(DataFiles& files, Bitboard board, int foursPercent, Level level,
                                         const std::stop_token& stop)
{
    const std::shared_ptr<const Network> network = files.network(NetworkKind::Block);
    if (!network)
        return std::nullopt;
    if (foursPercent == Endgame().foursPercent) {
        if (const std::optional<MoveValues> chances = searchTables<Block>(files, *network, board, 0.99F))
            return chances;
    }
    const bool isDeep = level == Level::Deep;
    const Effort usual{.minPlies = 3, .maxPlies = isDeep ? 5 : 3, .boards = 1000, .margin = 0.01F, .dropsLosers = true};
    constexpr Effort mending{.minPlies = 3, .maxPlies = 6, .boards = 6000, .margin = 0.08F, .dropsLosers = true};
    const bool isBroken = Block::misplaced(board) > 1;
    return searchWithNetwork(*network, board, foursPercent, isDeep && isBroken ? mending : usual, stop);
}

std::optional<MoveValues> searchThreeByFourTables(DataFiles& files, Bitboard board, int foursPercent)
{
    const std::shared_ptr<const Network> network = files.network(NetworkKind::ThreeByFour);
    if (!network || foursPercent != Endgame().foursPercent)
        return std::nullopt;
    return searchTables<ThreeByFour>(files, *network, board, 0.55F);
}

} // namespace twenty48::coach
