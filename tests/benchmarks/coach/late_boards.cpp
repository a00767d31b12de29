#include "tests/benchmarks/coach/late_boards.h"

#include "engine/coach/endgame/endgame_solver.h"

#include <algorithm>

namespace twenty48::coach::bench {
namespace {

constexpr Tile goal = Tile::fromRank(7);

} // namespace

LateEndgame::LateEndgame(Formation formation, int largeTiles) : m_formation(formation), m_largeTiles(largeTiles)
{
    const Endgame endgame = {{WallLayout::of(wallsFrom(Tile::fromRank(14)), goal)}, goal};
    Random random(Seed{1});
    while (m_starts.size() < 200) {
        Bitboard start = endgame.layouts.front().walls();
        for (int tiles = 0; tiles < 4; ++tiles)
            start = Grid<4, 4>::spawn(start, random);
        m_starts.push_back(start);
    }
    // Only boards far past the goal's sum are left out, so that bad moves have their values too.
    const Pruning pruning{.smallTileSum = 140, .overshoot = 48, .ceilings = {Bitboard::lowBitOfEachCell * 7}};
    m_table = solveEndgame({.endgame = endgame, .starts = m_starts, .pruning = pruning}).value();
}

std::string LateEndgame::name() const
{
    return (m_formation == Formation::Snake ? "snake of " : "block of ") + std::to_string(m_largeTiles);
}

Board LateEndgame::wallsFrom(Tile top) const
{
    constexpr std::array snakeCells{0, 1, 2, 3, 7, 6, 5, 4};
    constexpr std::array blockCells{0, 1, 2, 4, 5, 6, 3, 7};
    const auto& cells = m_formation == Formation::Snake ? snakeCells : blockCells;
    Board board;
    for (int place = 0; place < m_largeTiles; ++place)
        board.tiles()[cells[place]] = Tile::fromRank(top.rank() - place);
    board.tiles()[cells[m_largeTiles]] = goal;
    return board;
}

MoveValues LateEndgame::chancesFrom(const Board& board) const
{
    return m_table.chancesFrom({Bitboard::of(board).bits | m_table.endgame.layouts.front().walls().bits});
}

Game LateEndgame::play(Tile top, int slipPercent, Seed seed) const
{
    Random random(Seed{Random(seed).next()});
    const Bitboard start = Grid<4, 4>::spawn(m_starts[random.below(static_cast<int>(m_starts.size()))], random);
    const Bitboard first{(start.bits & ~wallsOn(start).bits) | Bitboard::of(wallsFrom(top)).bits};
    Game game(Setup::typed(first.toBoard(Grid<4, 4>::size), Rules(), seed));
    autoplay(game, [&](const Board& board) -> std::optional<Direction> {
        const MoveValues chances = chancesFrom(board);
        if (std::ranges::count(board.tiles(), goal) != 1 || std::ranges::max(chances).value_or(0) <= 0)
            return std::nullopt;
        const Direction slip = allDirections[random.below(4)];
        return random.below(100) < slipPercent && chances[indexOf(slip)] ? slip : bestOf(chances);
    });
    return game;
}

} // namespace twenty48::coach::bench
