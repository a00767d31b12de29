#include "engine/coach/practice/lesson_player.h"

#include "engine/coach/review/board_features.h"
#include "engine/move.h"

#include <algorithm>
#include <cmath>
#include <cstdlib>

namespace twenty48::coach {
namespace {

using UprightGrid = Grid<4, 4>;

struct LessonRuleInfo {
    std::string_view name;
    /// For each unit of `heftOf`; or outright, for a locked row and the two dangers. Rounded from a fit to games won.
    int weight;
};

constexpr std::array<LessonRuleInfo, allLessonRules.size()> lessonRuleTable{{
    {"merge", 13},
    {"line-up-pairs", 9},
    {"corner", 5},
    {"anchor-row", 10},
    {"lock-row", 220},
    {"never-lift", 1},
    {"keep-a-move", 10'000},
    {"chain", 3},
    {"feed", 2},
    {"small-on-top", 14},
    {"check-last-cell", 10'000},
}};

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

constexpr bool holdsTile(Bitboard board, Tile tile)
{
    const std::uint64_t everywhere = static_cast<std::uint64_t>(tile.rank()) * Bitboard::lowBitOfEachCell;
    return UprightGrid::empties({board.bits ^ everywhere}) != 0;
}

} // namespace

std::string_view nameOf(LessonRule rule)
{
    return lessonRuleTable[static_cast<std::size_t>(rule)].name;
}

LessonPlayer::LessonPlayer(const std::vector<LessonRule>& skipped) : m_lines(1 << 16)
{
    std::ranges::transform(lessonRuleTable, m_weights.begin(), &LessonRuleInfo::weight);
    for (const LessonRule rule : skipped)
        m_weights[static_cast<std::size_t>(rule)] = 0;
    for (int bits = 0; bits < 1 << 16; ++bits)
        m_lines[bits] = lineOf({bits & 15, bits >> 4 & 15, bits >> 8 & 15, bits >> 12});
}

bool LessonPlayer::canPlay(const Rules& rules, const Board& board)
{
    const Rules classic;
    return rules.size == classic.size && board.size() == classic.size && rules.foursPercent == classic.foursPercent &&
           rules.spawnCount == classic.spawnCount && board.topTile().rank() < Bitboard::maxRank;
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

std::size_t LessonPlayer::uprightView(Bitboard board) const
{
    const auto views = UprightGrid::symmetries(board);
    const auto merit = [&](Bitboard view) {
        const bool topInCorner = board.ranksPresent() >> (view.bits & 15) == 1;
        return std::pair(topInCorner, likingOf(view));
    };
    return static_cast<std::size_t>(std::ranges::max_element(views, {}, merit) - views.begin());
}

std::optional<Direction> LessonPlayer::move(Bitboard upright) const
{
    return choose(upright, UprightGrid::slides(upright));
}

LessonPlayer::Run LessonPlayer::playOn(Bitboard uprightAfterstate, Tile goal, Random& random) const
{
    Run run;
    for (Bitboard afterstate = uprightAfterstate; !holdsTile(afterstate, goal); ++run.moves) {
        const Bitboard board = UprightGrid::spawn(afterstate, random);
        const Slides slides = UprightGrid::slides(board);
        const std::optional<Direction> way = choose(board, slides);
        if (!way)
            return run;
        afterstate = slides.boards[indexOf(*way)];
    }
    run.reached = true;
    return run;
}

bool TrialGames::isClear() const
{
    constexpr double onceInAHundred = 2.33;
    const double pooled = (afterPlayed + afterBetter) / 2;
    return games > 0 && afterBetter - afterPlayed > onceInAHundred * std::sqrt(2 * pooled * (1 - pooled) / games);
}

std::optional<TrialGames> tryBoth(const Rules& rules, const Board& before, Direction played, Direction better,
                                  const std::stop_token& stop)
{
    if (!LessonPlayer::canPlay(rules, before) || !canMove(before, played) || !canMove(before, better))
        return std::nullopt;
    static const LessonPlayer player;
    const auto uprightAfter = [&](Direction move) {
        // With no corner in use yet, each move gets the one that suits it.
        const Bitboard afterstate = Bitboard::of(slide(before, move).board);
        const std::size_t view = player.uprightView(topIsInCorner(before) ? Bitboard::of(before) : afterstate);
        return Grid<4, 4>::symmetries(afterstate)[view];
    };
    const std::array starts{uprightAfter(played), uprightAfter(better)};

    // The work is bounded in moves, not in time, so that every machine gives the same figures.
    constexpr int mostGames = 2000;
    constexpr int mostMoves = 1'500'000;
    TrialGames trial{.goal = before.topTile().doubled()};
    std::array<int, 2> reached{};
    Random seeds(Seed{Bitboard::of(before).bits});
    for (int moves = 0; trial.games < mostGames && moves < mostMoves; ++trial.games) {
        if (stop.stop_requested())
            return std::nullopt;
        const Seed seed{seeds.next()};
        for (std::size_t side = 0; side < starts.size(); ++side) {
            Random random(seed);
            const LessonPlayer::Run run = player.playOn(starts[side], trial.goal, random);
            reached[side] += run.reached ? 1 : 0;
            moves += run.moves;
        }
    }
    trial.afterPlayed = static_cast<double>(reached[0]) / trial.games;
    trial.afterBetter = static_cast<double>(reached[1]) / trial.games;
    return trial;
}

} // namespace twenty48::coach
