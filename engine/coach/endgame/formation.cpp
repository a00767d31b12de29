#include "engine/coach/endgame/formation.h"

#include "engine/input_error.h"

#include <algorithm>
#include <sstream>
#include <tuple>

namespace twenty48::coach {
namespace {

Board imageOf(const Board& board, std::size_t symmetry)
{
    const bool transposed = (symmetry & transposeBit) != 0;
    const Size size = transposed ? Size{board.size().cols, board.size().rows} : board.size();
    Board image(size);
    for (int index = 0; index < size.cellCount(); ++index)
        image.tiles()[index] = board[sourceOf(size.cellAt(index), symmetry, size)];
    return image;
}

void checkMakesEndgame(const Board& board, Tile goal, const Rules& rules)
{
    const auto text = [](Tile tile) { return std::to_string(tile.value()); };
    if (board.size().rows > 4 || board.size().cols > 4)
        throw InputError(Phrase("Input", "endgames are solved on boards of up to 4 rows and 4 columns"));
    if (rules.spawnCount != 1)
        throw InputError(Phrase("Input", "endgames are solved for one new tile a move"));
    if (goal < Formation::leastGoal || goal > Formation::greatestGoal) {
        throw InputError(Phrase("Input", "an endgame's goal must be from %1 to %2"),
                         {text(Formation::leastGoal), text(Formation::greatestGoal)});
    }
    if (board.topTile() < goal)
        throw InputError(Phrase("Input", "the board has no wall: no tile is %1 or more"), {text(goal)});
}

} // namespace

Formation::Formation(const Board& board, Tile goal, const Rules& rules) : m_walls(board)
{
    checkMakesEndgame(board, goal, rules);
    std::ranges::replace_if(m_walls.tiles(), [&](Tile tile) { return tile < goal; }, Tile());
    const auto order = [](const Endgame& endgame) {
        return std::tuple(endgame.size, endgame.walls, endgame.goalCells);
    };
    for (std::size_t symmetry = 0; symmetry < 2 * transposeBit; ++symmetry) {
        const Endgame image = Endgame::of(imageOf(m_walls, symmetry), goal);
        if (m_symmetries.empty() || order(image) < order(m_endgame)) {
            m_endgame = image;
            m_symmetries.clear();
        }
        if (image == m_endgame)
            m_symmetries.push_back(symmetry);
    }
    m_endgame.foursPercent = rules.foursPercent;
}

std::vector<Cell> Formation::walls() const
{
    std::vector<Cell> cells;
    for (int index = 0; index < m_walls.size().cellCount(); ++index) {
        if (!m_walls.tiles()[index].isEmpty())
            cells.push_back(m_walls.size().cellAt(index));
    }
    return cells;
}

bool Formation::hasTwinWalls() const
{
    return std::ranges::any_of(walls(), [this](Cell wall) {
        const auto isTwin = [&](Cell other) {
            return m_walls.size().contains(other) && m_walls[other] == m_walls[wall];
        };
        return isTwin({wall.row + 1, wall.col}) || isTwin({wall.row, wall.col + 1});
    });
}

bool Formation::isOn(const Board& board) const
{
    return board.size() == m_walls.size() &&
           std::ranges::equal(m_walls.tiles(), board.tiles(),
                              [](Tile wall, Tile now) { return wall.isEmpty() || wall == now; });
}

bool Formation::allows(const Board& board, Direction move) const
{
    return m_endgame.allows(viewOf(board), viewAfter(board, move));
}

bool Formation::isWonBy(const Board& board, Direction move) const
{
    return allows(board, move) && m_endgame.isWon(viewAfter(board, move));
}

bool Formation::isEarly(const Board& board) const
{
    return m_endgame.sumOf(viewOf(board)) < static_cast<int>(goal().value() / 2);
}

std::string Formation::key() const
{
    std::ostringstream key;
    key.imbue(std::locale::classic());
    key << m_endgame.size.rows << 'x' << m_endgame.size.cols << '-' << std::hex
        << (m_endgame.walls.bits | m_endgame.goalCells) << std::dec << '-' << goal().value() << '-'
        << m_endgame.foursPercent;
    return key.str();
}

std::string Formation::keyOf(const Board& board) const
{
    Bitboard least = viewOf(board);
    for (const std::size_t symmetry : m_symmetries)
        least = std::min(least, m_endgame.viewOf(imageOf(board, symmetry)));
    return key() + '-' + std::to_string(least.bits);
}

Bitboard Formation::viewOf(const Board& board) const
{
    return m_endgame.viewOf(imageOf(board, m_symmetries.front()));
}

Bitboard Formation::viewAfter(const Board& board, Direction move) const
{
    return m_endgame.slides(viewOf(board)).boards[indexOf(imageOf(move, m_symmetries.front()))];
}

std::string ReadyFormation::name() const
{
    return (shape == Shape::Snake ? "snake-" : "block-") + std::to_string(freeCells) + '-' +
           std::to_string(goal.value());
}

Board ReadyFormation::start() const
{
    constexpr std::array snake{12, 13, 14, 15, 11, 10, 9, 8, 4, 5, 6, 7};
    constexpr std::array block{12, 13, 14, 8, 9, 10, 11, 15, 6, 5, 4, 7};
    const auto& path = shape == Shape::Snake ? snake : block;
    Board board;
    std::size_t step = 0;
    for (int rank = leadsTo().rank() - 1; rank >= goal.rank(); --rank)
        board.tiles()[path[step++]] = Tile::fromRank(rank);
    for (const int rank : {3, 2, 1, 1})
        board.tiles()[path[step++]] = Tile::fromRank(rank);
    return board;
}

std::optional<ReadyFormation> readyFormationLike(const Formation& formation)
{
    const auto found = std::ranges::find_if(readyFormations, [&](const ReadyFormation& ready) {
        return ready.goal == formation.goal() && ready.formation().endgame() == formation.endgame();
    });
    return found == readyFormations.end() ? std::nullopt : std::optional(*found);
}

} // namespace twenty48::coach
