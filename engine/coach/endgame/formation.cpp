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

/// Six walls that slide along their columns, from the top left.
struct SlidingShape {
    std::array<int, 4> wallsInColumn;
    /// For each layout, a hex digit for each column from the left: how far its walls have slid.
    std::vector<unsigned> layouts;

    /// Calls `move` with each wall's cell in the layout `from`, and its cell in `to`.
    template <class Move>
    void forEachWall(unsigned from, unsigned to, const Move& move) const
    {
        for (int col = 0; col < 4; ++col) {
            const auto slid = [col](unsigned layout) { return static_cast<int>(layout >> 4 * (3 - col) & 15); };
            for (int row = 0; row < wallsInColumn[col]; ++row)
                move(Cell{row + slid(from), col}, Cell{row + slid(to), col});
        }
    }
};

/// The layouts that players know as t, L3t and 442t.
std::array<SlidingShape, 3> slidingShapes()
{
    return {{{{2, 2, 0, 2}, {0x0000, 0x0001, 0x0002}},
             {{2, 2, 2, 0}, {0x0000, 0x1000, 0x2000}},
             {{2, 2, 1, 1}, {0x0000, 0x0001, 0x0002, 0x0010, 0x0011, 0x0012, 0x1000, 0x1001, 0x1002, 0x1012}}}};
}

/// Every layout of `shape`, if `walls` turned by `symmetry` stand in its layout `from`. Otherwise none.
std::vector<Board> layoutsOf(const SlidingShape& shape, unsigned from, const Board& walls, std::size_t symmetry)
{
    std::vector<Board> layouts;
    for (const unsigned to : shape.layouts) {
        Board& layout = layouts.emplace_back();
        shape.forEachWall(from, to, [&](Cell was, Cell now) {
            layout[sourceOf(now, symmetry, Size())] = walls[sourceOf(was, symmetry, Size())];
        });
    }
    return std::ranges::count(layouts, walls) > 0 && walls.emptyCount() == 10 ? layouts : std::vector<Board>();
}

} // namespace

Formation::Formation(const Board& board, Tile goal, const Rules& rules)
    : m_endgame{.layouts = {}, .goal = goal, .foursPercent = rules.foursPercent}
{
    checkMakesEndgame(board, goal, rules);
    Board walls = board;
    std::ranges::replace_if(walls.tiles(), [&](Tile tile) { return tile < goal; }, Tile());
    setLayouts({walls});
}

std::optional<Formation> Formation::sliding() const
{
    for (const SlidingShape& shape : slidingShapes()) {
        for (const unsigned layout : shape.layouts) {
            for (std::size_t symmetry = 0; symmetry < 2 * transposeBit && m_endgame.size == Size(); ++symmetry) {
                if (std::vector<Board> all = layoutsOf(shape, layout, m_layouts.front(), symmetry); !all.empty()) {
                    Formation slid = *this;
                    slid.setLayouts(std::move(all));
                    return slid;
                }
            }
        }
    }
    return std::nullopt;
}

void Formation::setLayouts(std::vector<Board> layouts)
{
    m_symmetries.clear();
    for (std::size_t symmetry = 0; symmetry < 2 * transposeBit; ++symmetry) {
        const auto turned = [&](const Board& walls) { return WallLayout::of(imageOf(walls, symmetry), goal()); };
        std::ranges::sort(layouts, {}, turned);
        Endgame image{{}, goal(), imageOf(layouts.front(), symmetry).size(), m_endgame.foursPercent};
        std::ranges::transform(layouts, std::back_inserter(image.layouts), turned);
        if (m_symmetries.empty() || std::tie(image.size, image.layouts) < std::tie(m_endgame.size, m_endgame.layouts)) {
            m_endgame = image;
            m_layouts = layouts;
            m_symmetries.clear();
        }
        if (image == m_endgame)
            m_symmetries.push_back(symmetry);
    }
}

const Board* Formation::layoutOn(const Board& board) const
{
    const auto found = std::ranges::find_if(m_layouts, [&](const Board& walls) {
        return board.size() == walls.size() &&
               std::ranges::equal(walls.tiles(), board.tiles(),
                                  [](Tile wall, Tile now) { return wall.isEmpty() || wall == now; });
    });
    return found == m_layouts.end() ? nullptr : &*found;
}

std::vector<Cell> Formation::wallsOn(const Board& board) const
{
    std::vector<Cell> cells;
    const Board* walls = layoutOn(board);
    for (int index = 0; walls != nullptr && index < board.size().cellCount(); ++index) {
        if (!walls->tiles()[index].isEmpty())
            cells.push_back(board.size().cellAt(index));
    }
    return cells;
}

bool Formation::hasTwinWalls() const
{
    return std::ranges::any_of(m_layouts, [this](const Board& walls) {
        return std::ranges::any_of(wallsOn(walls), [&](Cell wall) {
            const auto isTwin = [&](Cell other) { return walls.size().contains(other) && walls[other] == walls[wall]; };
            return isTwin({wall.row + 1, wall.col}) || isTwin({wall.row, wall.col + 1});
        });
    });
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
    return Endgame::sumOf(viewOf(board)) < static_cast<int>(goal().value() / 2);
}

std::string Formation::key() const
{
    std::uint64_t cells = 0;
    for (const WallLayout& layout : m_endgame.layouts)
        cells = cells * 31 + (layout.walls().bits | layout.goalCells());
    std::ostringstream key;
    key.imbue(std::locale::classic());
    key << m_endgame.size.rows << 'x' << m_endgame.size.cols << '-' << std::hex << cells << std::dec << '-'
        << goal().value() << '-' << m_endgame.foursPercent;
    return key.str();
}

std::string Formation::keyOf(const Board& board) const
{
    Bitboard least = viewOf(board);
    for (const std::size_t symmetry : m_symmetries)
        least = std::min(least, viewOf(board, symmetry));
    return key() + '-' + std::to_string(least.bits);
}

Bitboard Formation::viewOf(const Board& board, std::size_t symmetry) const
{
    Board marked = board;
    std::ranges::transform(board.tiles(), layoutOn(board)->tiles(), marked.tiles().begin(), [](Tile tile, Tile wall) {
        return wall.isEmpty() ? std::min(tile, Tile::fromRank(Bitboard::maxRank - 1))
                              : Tile::fromRank(Bitboard::maxRank);
    });
    return Bitboard::of(imageOf(marked, symmetry));
}

Bitboard Formation::viewAfter(const Board& board, Direction move) const
{
    return m_endgame.slides(viewOf(board)).boards[indexOf(imageOf(move, m_symmetries.front()))];
}

Board Formation::boardOf(Bitboard view) const
{
    Board board = m_layouts[m_endgame.layoutNumberOf(view) - 1];
    const Board image = view.toBoard(m_endgame.size);
    for (int index = 0; index < image.size().cellCount(); ++index) {
        Tile& tile = board[sourceOf(image.size().cellAt(index), m_symmetries.front(), image.size())];
        tile = tile.isEmpty() ? image.tiles()[index] : tile;
    }
    return board;
}

} // namespace twenty48::coach
