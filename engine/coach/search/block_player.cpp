#include "engine/coach/search/block_player.h"

#include "engine/coach/search/move_values.h"
#include "engine/coach/search/table_search.h"

#include <algorithm>

namespace twenty48::coach {
namespace {

/// Nothing if no table covers the board, or if it is all but lost without shifting a wall. A board that the table
/// lacks is worth `trust` times what the network says, which must keep it below the table's own.
template <class Shape>
std::optional<MoveValues> searchTables(DataFiles& files, const Network& network, Bitboard board, float trust)
{
    constexpr double lostCause = 0.1;
    const auto images = Shape::symmetries(board);
    for (const BlockEndgame& subject : blockEndgames) {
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

/// The two largest tiles start a row of three large ones from a corner, or there are too few to be in any formation.
bool startsBlock(Bitboard board)
{
    constexpr std::uint64_t firstRow = 0x111;
    const std::uint64_t firstTwo = Block::inOrder(board.ranksPresent()).bits & 0xff;
    return std::popcount(Block::largeCells(board)) <= 3 ||
           std::ranges::any_of(Block::symmetries(board), [&](Bitboard image) {
               return (image.bits & 0xff) == firstTwo && (Block::largeCells(image) & firstRow) == firstRow;
           });
}

/// Walls may stand in any order.
bool hasTable(Bitboard board)
{
    return std::ranges::any_of(Block::symmetries(board), [](Bitboard image) {
        return std::ranges::any_of(blockEndgames, [&](const BlockEndgame& subject) {
            return subject.endgame.size == Block::size && subject.viewOf(image);
        });
    });
}

} // namespace

bool suitsBlock(Bitboard board)
{
    constexpr int firstRank = 12;
    return board.ranksPresent() >> firstRank != 0 && !isSnake(board) && (startsBlock(board) || hasTable(board));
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
    return searchWithNetwork(*network, board, foursPercent, Effort::forBlock(level), stop);
}

std::optional<MoveValues> searchThreeByFourTables(DataFiles& files, Bitboard board, int foursPercent)
{
    const std::shared_ptr<const Network> network = files.network(NetworkKind::ThreeByFour);
    if (!network || foursPercent != Endgame().foursPercent)
        return std::nullopt;
    return searchTables<ThreeByFour>(files, *network, board, 0.55F);
}

} // namespace twenty48::coach
