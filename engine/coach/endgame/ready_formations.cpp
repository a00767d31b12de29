#include "engine/coach/endgame/ready_formations.h"

#include <algorithm>
#include <cctype>

namespace twenty48::coach {
namespace {

using Shape = ReadyFormation::Shape;

/// The free cells of the formations that players have names for.
constexpr int tenCells = 10;

struct ShapeFacts {
    std::string_view name;
    std::string_view playersName;
    bool slides;
    /// The cells, by index, of the walls from the largest down and then of the first small tiles.
    std::array<int, 12> path;
};

ShapeFacts factsOf(Shape shape)
{
    constexpr std::array snake{12, 13, 14, 15, 11, 10, 9, 8, 4, 5, 6, 7};
    constexpr std::array block{12, 13, 14, 8, 9, 10, 11, 15, 6, 5, 4, 7};
    constexpr std::array<ShapeFacts, ReadyFormation::allShapes.size()> all{{
        {"snake", "442", false, snake},
        {"block", "L3", false, block},
        {"t", "t", true, {15, 11, 12, 13, 8, 9, 10, 14, 5, 4}},
        {"sliding-snake", "442t", true, snake},
        {"sliding-block", "L3t", true, block},
    }};
    return all[static_cast<std::size_t>(shape)];
}

bool isSameWord(std::string_view one, std::string_view other)
{
    const auto lower = [](unsigned char letter) { return std::tolower(letter); };
    return std::ranges::equal(one, other, {}, lower, lower);
}

/// The walls of each layout.
std::vector<Bitboard> outlineOf(const Formation& formation)
{
    std::vector<Bitboard> walls;
    std::ranges::transform(formation.endgame().layouts, std::back_inserter(walls), &WallLayout::walls);
    return walls;
}

} // namespace

std::string ReadyFormation::name() const
{
    return std::string(factsOf(shape).name) + '-' + std::to_string(freeCells) + '-' + std::to_string(goal.value());
}

std::string_view ReadyFormation::playersName() const
{
    return freeCells == tenCells ? factsOf(shape).playersName : std::string_view();
}

Board ReadyFormation::start() const
{
    const std::array path = factsOf(shape).path;
    Board board;
    std::size_t step = 0;
    for (int rank = leadsTo().rank() - 1; rank >= goal.rank(); --rank)
        board.tiles()[path[step++]] = Tile::fromRank(rank);
    for (const int rank : {3, 2, 1, 1})
        board.tiles()[path[step++]] = Tile::fromRank(rank);
    return board;
}

Formation ReadyFormation::formation(const Rules& rules) const
{
    const Formation fixed(start(), goal, rules);
    return factsOf(shape).slides ? fixed.sliding().value() : fixed;
}

const std::vector<ReadyFormation>& readyFormations()
{
    static const std::vector<ReadyFormation> all = [] {
        std::vector<ReadyFormation> list;
        const auto add = [&](Shape shape, int freeCells, std::initializer_list<int> ranks) {
            for (const int rank : ranks)
                list.push_back({shape, freeCells, Tile::fromRank(rank)});
        };
        add(Shape::Snake, 8, {6, 7});
        add(Shape::Snake, 9, {7, 8});
        add(Shape::Snake, tenCells, {7, 8, 9, 10});
        add(Shape::Block, tenCells, {6, 7, 8, 9, 10});
        for (const Shape shape : {Shape::T, Shape::SlidingSnake, Shape::SlidingBlock})
            add(shape, tenCells, {7, 8, 9, 10});
        return list;
    }();
    return all;
}

std::optional<ReadyFormation> readyFormationNamed(std::string_view name)
{
    const auto found = std::ranges::find_if(readyFormations(), [&](const ReadyFormation& ready) {
        const std::string goal = '-' + std::to_string(ready.goal.value());
        return isSameWord(name, ready.name()) ||
               (ready.freeCells == tenCells && isSameWord(name, std::string(ready.playersName()) + goal)) ||
               (ready.shape == Shape::Block && isSameWord(name, "DPDF" + goal));
    });
    return found == readyFormations().end() ? std::nullopt : std::optional(*found);
}

std::optional<ReadyFormation> readyFormationLike(const Formation& formation)
{
    const auto found = std::ranges::find_if(readyFormations(), [&](const ReadyFormation& ready) {
        return ready.goal == formation.goal() && ready.freeCells == formation.freeCells() &&
               factsOf(ready.shape).slides == formation.slides() && formation.endgame().size == Size() &&
               outlineOf(ready.formation()) == outlineOf(formation);
    });
    return found == readyFormations().end() ? std::nullopt : std::optional(*found);
}

std::optional<Formation> endgameOn(const Board& board, const Rules& rules)
{
    if (board.size() != Size() || rules.spawnCount != 1)
        return std::nullopt;
    std::array<Tile, 7> largest{};
    std::ranges::partial_sort_copy(board.tiles(), largest, std::greater());
    const Tile goal = largest[5];
    if (goal.rank() < 8 || goal.rank() > 10 || std::ranges::adjacent_find(largest) != largest.end())
        return std::nullopt;
    const Formation fixed(board, goal, rules);
    std::optional<Formation> found = readyFormationLike(fixed) ? fixed : fixed.sliding();
    // With the smallest wall shut in by the others, the goal has nowhere to land.
    const bool canBeWon = found && found->endgame().layouts.front().goalCells() != 0;
    return canBeWon ? found : std::nullopt;
}

} // namespace twenty48::coach
