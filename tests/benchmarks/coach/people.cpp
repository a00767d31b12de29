#include "tests/benchmarks/coach/people.h"

#include "engine/coach/core/bitboard.h"
#include "engine/move.h"

#include <algorithm>
#include <cmath>
#include <mutex>
#include <unordered_map>

namespace twenty48::coach::bench {
namespace {

using Line = std::span<const int>;

double worthOf(int rank)
{
    return rank == 0 ? 0 : std::ldexp(rank, rank);
}

/// Rewards neighbours that fall from the start of the line, and charges far more for each rise.
double orderOf(Line ranks, bool backward)
{
    constexpr double riseCost = 10;
    double order = 0;
    for (std::size_t place = 1; place < ranks.size(); ++place) {
        const double first = worthOf(ranks[backward ? place : place - 1]);
        const double second = worthOf(ranks[backward ? place - 1 : place]);
        order += first >= second ? first + second + (first == second ? first : 0) : riseCost * (first - second);
    }
    return order;
}

double roomIn(Line ranks)
{
    double room = 0;
    for (std::size_t place = 0; place < ranks.size(); ++place)
        room += ranks[place] == 0 ? 2 : place > 0 && ranks[place] == ranks[place - 1] ? 1 : 0;
    return room;
}

double placeWeight(Style style, int row, int col, int cols)
{
    if (style == Style::SnakeWeights)
        return std::pow(0.5, row * cols + (row % 2 == 0 ? col : cols - 1 - col));
    if (style == Style::CornerWeights)
        return std::pow(0.4, row + col);
    if (style == Style::Snake)
        return row == 0 ? 4 : 0;
    return row < 2 && col < 3 ? 3 - row : 0;
}

double columnLiking(Style style, Line ranks)
{
    constexpr double roomWorth = 20;
    if (style == Style::Snake || style == Style::Block)
        return orderOf(ranks, false) + roomWorth * roomIn(ranks);
    return style == Style::Merger ? roomIn(ranks) : 0;
}

double rowLiking(Style style, int row, Line ranks)
{
    if (style == Style::Merger)
        return roomIn(ranks);
    const bool byLines = style == Style::Snake || style == Style::Block;
    double liking = columnLiking(style, ranks);
    if (style == Style::Snake && row > 0)
        liking += std::max(orderOf(ranks, true) - orderOf(ranks, false), 0.0);
    const auto cols = static_cast<int>(ranks.size());
    for (int col = 0; col < cols; ++col) {
        if (ranks[col] > 0)
            liking += placeWeight(style, row, col, cols) * (byLines ? worthOf(ranks[col]) : std::ldexp(1, ranks[col]));
    }
    return liking;
}

/// A style's liking for every row and column, worked out once.
template <class Shape>
class Taste {
public:
    static const Taste& of(Style style)
    {
        static std::mutex mutex;
        static std::map<Style, Taste> tastes;
        const std::lock_guard lock(mutex);
        return tastes.try_emplace(style, style).first->second;
    }

    explicit Taste(Style style) : m_lines(lineCount * (Shape::size.rows + 1))
    {
        for (int line = 0; line < lineCount; ++line) {
            const std::array ranks{line & 15, line >> 4 & 15, line >> 8 & 15, line >> 12};
            m_lines[line] = static_cast<float>(columnLiking(style, Line(ranks).first(Shape::size.rows)));
            for (int row = 0; row < Shape::size.rows; ++row)
                m_lines[(row + 1) * lineCount + line] =
                    static_cast<float>(rowLiking(style, row, Line(ranks).first(Shape::size.cols)));
        }
    }

    double likingOf(Bitboard board) const
    {
        const std::uint64_t columns = board.transposed().bits;
        double liking = 0;
        for (int col = 0; col < Shape::size.cols; ++col)
            liking += m_lines[columns >> 16 * col & 0xffff];
        for (int row = 0; row < Shape::size.rows; ++row)
            liking += m_lines[(row + 1) * lineCount + static_cast<int>(board.bits >> 16 * row & 0xffff)];
        return liking;
    }

private:
    static constexpr int lineCount = 1 << 16;

    /// The columns' table, then one for each row.
    std::vector<float> m_lines;
};

/// Plain expectimax over a taste, for one move.
template <class Shape>
class Foresight {
public:
    Foresight(const Taste<Shape>& taste, Bitboard board)
        : m_taste(taste), m_board(board), m_stuck(-4 * std::abs(taste.likingOf(board)) - 1000)
    {
    }

    std::optional<Direction> choice(int plies)
    {
        m_known.resize(plies);
        const Slides slides = Shape::slides(m_board);
        std::optional<Direction> chosen;
        double best = 0;
        for (const Direction move : allDirections) {
            if (slides.boards[indexOf(move)] == m_board)
                continue;
            if (const double value = expected(slides.boards[indexOf(move)], plies - 1); !chosen || value > best) {
                chosen = move;
                best = value;
            }
        }
        return chosen;
    }

private:
    double bestFrom(Bitboard board, int plies)
    {
        std::optional<double> best;
        for (const Bitboard afterstate : Shape::slides(board).boards) {
            if (afterstate != board)
                best = std::max(best, std::optional(expected(afterstate, plies - 1)));
        }
        return best.value_or(m_stuck);
    }

    double expected(Bitboard afterstate, int plies)
    {
        if (plies == 0)
            return m_taste.likingOf(afterstate);
        if (const auto known = m_known[plies].find(afterstate.bits); known != m_known[plies].end())
            return known->second;
        double total = 0;
        for (std::uint64_t rest = Shape::empties(afterstate); rest != 0; rest &= rest - 1) {
            total += 0.9 * bestFrom({afterstate.bits | lowestBit(rest)}, plies);
            total += 0.1 * bestFrom({afterstate.bits | lowestBit(rest) << 1}, plies);
        }
        return m_known[plies][afterstate.bits] = total / std::popcount(Shape::empties(afterstate));
    }

    const Taste<Shape>& m_taste;
    Bitboard m_board;
    double m_stuck;
    /// By the plies that are left.
    std::vector<std::unordered_map<std::uint64_t, double>> m_known;
};

template <class Shape>
Player thinker(const Person& person)
{
    return [person, &taste = Taste<Shape>::of(person.style)](const Board& board) {
        const int further = person.careful && board.emptyCount() <= 5 ? 1 : 0;
        return Foresight<Shape>(taste, Bitboard::of(board)).choice(person.plies + further);
    };
}

/// For boards that fit no bitboard. It looks only at what its own move leaves.
Player glancer(Style style)
{
    const auto likingOf = [style](const Board& board) {
        const auto [rows, cols] = board.size();
        std::array<int, Size::maxSide> ranks{};
        double liking = 0;
        for (int row = 0; row < rows; ++row) {
            for (int col = 0; col < cols; ++col)
                ranks[col] = board[{row, col}].rank();
            liking += rowLiking(style, row, Line(ranks).first(cols));
        }
        for (int col = 0; col < cols; ++col) {
            for (int row = 0; row < rows; ++row)
                ranks[row] = board[{row, col}].rank();
            liking += columnLiking(style, Line(ranks).first(rows));
        }
        return liking;
    };
    return [likingOf](const Board& board) {
        MoveValues values;
        for (const Direction move : allDirections) {
            if (const Slid slid = slide(board, move); slid.moved)
                values[indexOf(move)] = likingOf(slid.board);
        }
        return bestOf(values);
    };
}

} // namespace

std::string Person::name() const
{
    constexpr std::array names{"random", "merger", "snake weights", "corner weights", "snake", "block"};
    std::string text = names[static_cast<std::size_t>(style)];
    if (style == Style::Indifferent)
        return text;
    text += ", " + std::to_string(plies) + (careful ? "+ ply" : " ply");
    return slipPercent == 0 ? text : text + ", " + std::to_string(slipPercent) + "% slips";
}

Player Person::player(Size size, Seed seed) const
{
    const Player thought = size == Size{3, 3}   ? thinker<Grid<3, 3>>(*this)
                           : size == Size{3, 4} ? thinker<Grid<3, 4>>(*this)
                           : size == Size{4, 4} ? thinker<Grid<4, 4>>(*this)
                                                : glancer(style);
    return withSlips(thought, style == Style::Indifferent ? 100 : slipPercent, seed);
}

Player withSlips(Player player, int percent, Seed seed)
{
    // Scrambled, since the same seed may deal the game's tiles.
    Random random(Seed{Random(seed).next()});
    return [player = std::move(player), percent, random](const Board& board) mutable -> std::optional<Direction> {
        if (random.below(100) >= percent || isStuck(board))
            return player(board);
        while (true) {
            if (const Direction move = allDirections[random.below(4)]; canMove(board, move))
                return move;
        }
    };
}

Game gameOf(const Player& player, const Rules& rules, Seed seed, std::size_t maxMoves)
{
    Game game(Setup::dealt(rules, seed));
    autoplay(game, player, maxMoves);
    return game;
}

} // namespace twenty48::coach::bench
