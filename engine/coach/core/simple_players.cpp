#include "engine/coach/core/simple_players.h"

#include <algorithm>
#include <cstdlib>

namespace twenty48::coach {
namespace {

/// Tile values weighted along a snake from the bottom left.
double cornerAppeal(Bitboard board)
{
    constexpr std::array<double, 16> weights{0, 0, 0, 0, 4, 3, 2, 1, 6, 8, 11, 15, 64, 44, 30, 21};
    double appeal = 0;
    for (std::size_t cell = 0; cell < weights.size(); ++cell)
        appeal += weights[cell] * (1 << (board.bits >> 4 * cell & 15) & ~1);
    return appeal;
}

/// The appeal after the best next move, ignoring the tile that will appear in between.
double cornerAppealAhead(Bitboard board)
{
    double best = cornerAppeal(board);
    for (const Bitboard next : Grid<4, 4>::slides(board).boards)
        best = std::max(best, cornerAppeal(next));
    return best + cornerAppeal(board) - 32 * std::popcount(board.occupied());
}

using UprightGrid = Grid<4, 4>;

/// By rule. For each unit of `heftOf`; or outright, for a locked row and the two dangers. Rounded from a fit to games
/// won.
constexpr std::array<int, allLessonRules.size()> lessonWeights{
    13,     // Merge
    9,      // LineUpPairs
    5,      // Corner
    10,     // AnchorRow
    220,    // LockRow
    1,      // NeverLift
    10'000, // KeepAMove
    3,      // Chain
    2,      // Feed
    14,     // SmallOnTop
    10'000, // CheckLastCell
};

/// On an upright board.
constexpr Direction liftingMove = Direction::Down;

/// How much a tile matters. By face value, nothing but the top two or three would.
constexpr int heftOf(int rank)
{
    return rank * rank;
}

constexpr std::size_t lineAt(Bitboard board, int row)
{
    return board.bits >> 16 * row & 0xffff;
}

} // namespace

std::optional<Direction> simpleMove(SimplePlayer player, Bitboard board, const Slides& slides, Random& random)
{
    std::array<Direction, 4> legal{};
    int count = 0;
    for (const Direction direction : {Direction::Left, Direction::Down, Direction::Right, Direction::Up}) {
        if (slides.boards[indexOf(direction)] != board)
            legal[count++] = direction;
    }
    if (count == 0)
        return std::nullopt;
    if (player == SimplePlayer::Corner) {
        return *std::ranges::max_element(legal.begin(), legal.begin() + count, {}, [&](Direction direction) {
            return cornerAppealAhead(slides.boards[indexOf(direction)]);
        });
    }
    return legal[player == SimplePlayer::Random ? random.below(count) : 0];
}

LessonPlayer::LessonPlayer(const std::vector<LessonRule>& skipped) : m_lines(1 << 16)
{
    m_weights = lessonWeights;
    for (const LessonRule rule : skipped)
        m_weights[static_cast<std::size_t>(rule)] = 0;
    for (int bits = 0; bits < 1 << 16; ++bits)
        m_lines[bits] = lineOf({bits & 15, bits >> 4 & 15, bits >> 8 & 15, bits >> 12});
}

LessonPlayer::Line LessonPlayer::lineOf(const std::array<int, 4>& ranks) const
{
    // 1. Add up the tiles, how they rise and fall from the start of the line, and the neighbours that belong together.
    int heft = 0;
    int rises = 0;
    int falls = 0;
    int partners = 0;
    int last = 0;
    bool isLocked = true;
    for (std::size_t place = 0; place < ranks.size(); ++place) {
        const int rank = ranks[place];
        heft += heftOf(rank);
        if (place > 0) {
            const int step = heftOf(rank) - heftOf(ranks[place - 1]);
            (step > 0 ? rises : falls) += std::abs(step);
        }
        isLocked = isLocked && rank != 0 && rank != last;
        if (rank == 0)
            continue;
        if (std::abs(rank - last) <= 1)
            partners +=
                weightOf(rank == last ? LessonRule::LineUpPairs : LessonRule::Feed) * heftOf(std::min(rank, last));
        last = rank;
    }

    // 2. Price them for each place. Order counts most in the anchor row, and least where the chain turns back.
    const int anywhere = partners - weightOf(LessonRule::Merge) * heft;
    const int low = weightOf(LessonRule::AnchorRow) * heft;
    const int order = weightOf(LessonRule::Chain);
    return {.asAnchorRow = anywhere + 2 * low - 6 * order * rises + weightOf(LessonRule::Corner) * heftOf(ranks[0]) +
                           (isLocked ? weightOf(LessonRule::LockRow) : 0),
            .asSecondRow = {anywhere + low - 4 * order * rises, anywhere + low - order * falls},
            .asFarRow = anywhere - 3 * order * std::min(rises, falls),
            .asColumn = anywhere - weightOf(LessonRule::SmallOnTop) * rises,
            .isLocked = isLocked};
}

int LessonPlayer::likingOf(Bitboard afterstate) const
{
    const Line& anchorRow = m_lines[lineAt(afterstate, 0)];
    int liking = anchorRow.asAnchorRow + m_lines[lineAt(afterstate, 1)].asSecondRow[anchorRow.isLocked ? 1 : 0] +
                 m_lines[lineAt(afterstate, 2)].asFarRow + m_lines[lineAt(afterstate, 3)].asFarRow;
    const Bitboard columns = afterstate.transposed();
    for (int column = 0; column < 4; ++column)
        liking += m_lines[lineAt(columns, column)].asColumn;
    return liking;
}

int LessonPlayer::dangerOf(Bitboard afterstate) const
{
    // Only the last gap of a block of full rows can jam the board, so whole empty rows are left out.
    const std::uint64_t empties = UprightGrid::empties(afterstate);
    std::uint64_t gaps = empties;
    for (std::uint64_t row = 0x1111; row != 0; row <<= 16)
        gaps &= (empties & row) == row ? ~row : ~std::uint64_t{0};
    if (!std::has_single_bit(gaps))
        return 0;

    int danger = 0;
    for (const auto& [tile, tenths] : {std::pair(gaps, 9), std::pair(gaps << 1, 1)}) {
        const Bitboard filled{afterstate.bits | tile};
        const Slides slides = UprightGrid::slides(filled);
        const auto isBlocked = [&](Direction way) { return slides.boards[indexOf(way)] == filled; };
        if (isBlocked(Direction::Left) && isBlocked(Direction::Right) && isBlocked(Direction::Up))
            danger += tenths * weightOf(isBlocked(liftingMove) ? LessonRule::CheckLastCell : LessonRule::KeepAMove);
    }
    return danger / (10 * std::popcount(empties));
}

std::optional<Direction> LessonPlayer::choose(Bitboard board, const Slides& slides) const
{
    constexpr int nearlyFull = 2;
    const bool mayLift =
        weightOf(LessonRule::NeverLift) == 0 || std::popcount(UprightGrid::empties(board)) <= nearlyFull;
    static_assert(allDirections.back() == liftingMove);
    std::optional<Direction> chosen;
    int best = 0;
    for (const Direction way : allDirections) {
        const Bitboard afterstate = slides.boards[indexOf(way)];
        if (afterstate == board || (way == liftingMove && chosen && !mayLift))
            continue;
        if (const int liking = likingOf(afterstate) - dangerOf(afterstate); !chosen || liking > best) {
            chosen = way;
            best = liking;
        }
    }
    return chosen;
}

std::optional<Direction> LessonPlayer::move(Bitboard upright) const
{
    return choose(upright, UprightGrid::slides(upright));
}

} // namespace twenty48::coach
