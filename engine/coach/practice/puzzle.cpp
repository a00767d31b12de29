#include "engine/coach/practice/puzzle.h"

#include "engine/coach/evaluation/heuristic.h"
#include "engine/coach/review/board_features.h"
#include "engine/coach/search/board_search.h"

#include <algorithm>

namespace twenty48::coach {
namespace {

/// How people choose a move without working it out.
enum class RuleOfThumb : std::uint8_t {
    MakeRoom,  ///< The most empty cells and pairs.
    HugCorner, ///< Large tiles nearest to a corner.
    KeepOrder, ///< Lines in order, with some room.
    LookAhead, ///< The same, after the new tile and one more move.
};

constexpr std::array allRulesOfThumb{RuleOfThumb::MakeRoom, RuleOfThumb::HugCorner, RuleOfThumb::KeepOrder,
                                     RuleOfThumb::LookAhead};

/// Each step away from the best corner halves what a tile counts for.
double nearnessToACorner(const Board& slid)
{
    const auto [rows, cols] = slid.size();
    double nearest = 0;
    for (const Cell corner : {Cell{0, 0}, Cell{0, cols - 1}, Cell{rows - 1, 0}, Cell{rows - 1, cols - 1}}) {
        double nearness = 0;
        for (int index = 0; index < slid.size().cellCount(); ++index) {
            const Cell cell = slid.size().cellAt(index);
            nearness += static_cast<double>(slid[cell].value()) / (1 << stepsBetween(cell, corner));
        }
        nearest = std::max(nearest, nearness);
    }
    return nearest;
}

double appealOf(RuleOfThumb rule, const Rules& rules, const Board& slid)
{
    switch (rule) {
    case RuleOfThumb::MakeRoom: {
        const Traits traits = traitsOf(slid);
        return 2 * traits.emptyCells + traits.pairs;
    }
    case RuleOfThumb::HugCorner:
        return nearnessToACorner(slid);
    case RuleOfThumb::KeepOrder:
        return heuristicValue(slid);
    case RuleOfThumb::LookAhead:
        break;
    }
    constexpr int cellsTried = 16;
    const auto bestNext = [](const Board& next) { return bestSlideValue(next, heuristicValue); };
    return meanOverNewTiles(slid, rules, bestNext, cellsTried);
}

/// The moves that `rule` likes best: several if it cannot tell them apart, and none if the board is stuck.
std::vector<Direction> favouritesOf(RuleOfThumb rule, const Rules& rules, const Board& board)
{
    const MoveValues appeals =
        valuesOfSlides(board, [&](const Slid& slid) { return appealOf(rule, rules, slid.board); });
    const double most = std::ranges::max(appeals).value_or(0);
    std::vector<Direction> favourites;
    std::ranges::copy_if(allDirections, std::back_inserter(favourites),
                         [&](Direction move) { return appeals[indexOf(move)] == most; });
    return favourites;
}

/// Large enough to be the point of a puzzle. A pair of twos is seldom why a move is best.
bool isPlain(const Flaw& flaw)
{
    constexpr Tile leastTile = Tile::fromRank(3);
    constexpr int leastRisk = 10;
    switch (flaw.kind) {
    case Flaw::Kind::MissesMerge:
    case Flaw::Kind::BreaksPair:
    case Flaw::Kind::SplitsChain:
        return flaw.tiles.front() >= leastTile;
    case Flaw::Kind::CrowdsBoard:
        return flaw.amount >= 2;
    case Flaw::Kind::EndsGame:
    case Flaw::Kind::RisksEnd:
    case Flaw::Kind::RisksEndSoon:
    case Flaw::Kind::RisksCorner:
    case Flaw::Kind::RisksLift:
        return flaw.amount >= leastRisk && flaw.amount >= 2 * flaw.betterAmount;
    case Flaw::Kind::LeavesCorner:
    case Flaw::Kind::LiftsRow:
    case Flaw::Kind::MissesCorner:
    case Flaw::Kind::TrapsTile:
    case Flaw::Kind::WedgesTile:
        return true;
    default:
        return false;
    }
}

bool isGrave(const Flaw& flaw)
{
    return flaw.givesAway() || flaw.habit() == Habit::RisksEnd;
}

std::vector<Direction> wrongMovesOf(const GradedMove& verdict)
{
    std::vector<Direction> moves;
    std::ranges::copy_if(allDirections, std::back_inserter(moves),
                         [&](Direction move) { return move != verdict.best && verdict.losses[indexOf(move)]; });
    return moves;
}

bool offersAChoice(const GradedMove& verdict)
{
    return legalMoveCount(verdict.losses) >= 3;
}

/// The clearest mistakes of each part of the game, the clearest first. Unchecked, the last moves would crowd out all
/// the others, since they always cost most.
std::vector<std::size_t> clearMistakesIn(std::span<const GradedMove> verdicts)
{
    constexpr std::size_t parts = 8;
    constexpr std::size_t mostFromAPart = 8;
    const auto clearness = [&](std::size_t move) {
        return std::pair(offersAChoice(verdicts[move]), leadOf(verdicts[move].losses));
    };
    std::vector<std::size_t> mistakes;
    for (std::size_t part = 0; part < parts; ++part) {
        std::vector<std::size_t> moves;
        for (std::size_t move = verdicts.size() * part / parts; move < verdicts.size() * (part + 1) / parts; ++move) {
            if (isFlagged(verdicts[move].grade) && leadOf(verdicts[move].losses) >= clearLead)
                moves.push_back(move);
        }
        std::ranges::stable_sort(moves, std::greater(), clearness);
        moves.resize(std::min(moves.size(), mostFromAPart));
        mistakes.insert(mistakes.end(), moves.begin(), moves.end());
    }
    std::ranges::stable_sort(mistakes, std::greater(), clearness);
    return mistakes;
}

constexpr int stepsADifficulty = 4;

} // namespace

FirstGlance::FirstGlance(const Rules& rules, const Board& board, Direction best)
{
    int finders = 0;
    for (const RuleOfThumb rule : allRulesOfThumb) {
        const std::vector<Direction> favourites = favouritesOf(rule, rules, board);
        for (const Direction move : favourites)
            votes[indexOf(move)] += 1 / static_cast<double>(favourites.size());
        finders += favourites == std::vector{best} ? 1 : 0;
    }
    if (finders < 3)
        difficulty = finders == 2 ? Difficulty::Medium : Difficulty::Hard;
}

Puzzle Puzzle::of(const Rules& rules, const Board& board, const GradedMove& verdict)
{
    Puzzle puzzle{rules, board, verdict, {}, FirstGlance(rules, board, verdict.best).difficulty};
    for (const Direction move : wrongMovesOf(verdict))
        puzzle.flaws[indexOf(move)] = flawOf(rules, board, move, verdict.best);
    return puzzle;
}

Puzzle Puzzle::of(const Board& board, const EndgameSlip& slip)
{
    Rules rules = Rules::classic(board.size());
    rules.foursPercent = slip.formation.endgame().foursPercent;
    return {rules, board, verdictByChances(board, slip.chances, slip.played), {}, Difficulty::Hard, slip};
}

Puzzle Puzzle::turnedTo(Corner corner) const
{
    if (endgame || board.size() != Size() || board.topTile().rank() > Bitboard::maxRank)
        return *this;
    const Bitboard bits = Bitboard::of(board);
    const auto images = Grid<4, 4>::symmetries(bits);
    const auto image =
        std::ranges::find(images, upright(bits, cornerOf(bits)), [&](Bitboard each) { return upright(each, corner); });
    const auto symmetry = static_cast<std::size_t>(image - images.begin());
    GradedMove turned = verdict;
    turned.played = imageOf(verdict.played, symmetry);
    turned.best = imageOf(verdict.best, symmetry);
    for (const Direction move : allDirections)
        turned.losses[indexOf(imageOf(move, symmetry))] = verdict.losses[indexOf(move)];
    return of(rules, image->toBoard(board.size()), turned);
}

bool Puzzle::isSolvedBy(Direction move) const
{
    return verdict.losses[indexOf(move)].value_or(1) < clearLead;
}

bool Puzzle::isFair() const
{
    if (leadOf(verdict.losses) < clearLead || !isPlain(trap()))
        return false;
    const bool escapesTheEnd = habit() == Habit::RisksEnd;
    if (!escapesTheEnd && !keepsCorner(board, verdict.best))
        return false;
    return std::ranges::all_of(wrongMovesOf(verdict), [&](Direction move) {
        const Flaw& flaw = flaws[indexOf(move)];
        return flaw.showsOnTheBoard() &&
               (flaw.habit() == Habit::RisksEnd || !isGrave(flawOf(rules, board, verdict.best, move)));
    });
}

float leadOf(const MoveLosses& losses)
{
    MoveLosses sorted = losses;
    std::ranges::sort(sorted, {}, [](std::optional<float> loss) { return loss.value_or(2); });
    return sorted[1].value_or(0);
}

Direction temptingMove(const FirstGlance& glance, const MoveLosses& losses, Direction best)
{
    return std::ranges::max(wrongMovesOf({.best = best, .losses = losses}), {}, [&](Direction move) {
        return std::pair(glance.votes[indexOf(move)], -losses[indexOf(move)].value_or(0));
    });
}

std::vector<std::size_t> puzzleMovesOf(const Game& game, std::span<const GradedMove> verdicts)
{
    // Each with the number of clearer ones of its habit.
    std::vector<std::pair<int, std::size_t>> fair;
    std::array<int, allHabits.size()> counts{};
    for (const std::size_t move : clearMistakesIn(verdicts)) {
        const Puzzle puzzle = Puzzle::of(game.rules(), game.positionAt(move).board, verdicts[move]);
        if (const std::optional<Habit> habit = puzzle.habit(); habit && puzzle.isFair())
            fair.emplace_back(counts[indexOf(*habit)]++, move);
    }
    std::ranges::stable_sort(fair, {}, [](const auto& ranked) { return ranked.first; });

    constexpr std::size_t leastMovesApart = 5;
    std::vector<std::size_t> chosen;
    for (const auto& ranked : fair) {
        const std::size_t move = ranked.second;
        const auto clashes = [&](std::size_t other) {
            return std::max(move, other) - std::min(move, other) < leastMovesApart ||
                   (!offersAChoice(verdicts[move]) && !offersAChoice(verdicts[other]));
        };
        if (chosen.size() < mostPuzzlesFromAGame && std::ranges::none_of(chosen, clashes))
            chosen.push_back(move);
    }
    std::ranges::sort(chosen);
    return chosen;
}

bool PuzzleSchedule::isDue(Timestamp now) const
{
    if (isLearned())
        return false;
    // A clock that was once far ahead must not hide the puzzle until that day comes again.
    const Duration interval = intervals[std::max(solvedInARow, 0)];
    return isNew() || triedAt <= now - interval || triedAt > now + interval;
}

PuzzleSchedule PuzzleSchedule::after(bool solved, Timestamp now) const
{
    return {solved ? std::clamp<int>(solvedInARow, 0, intervals.size()) + 1 : 0, now};
}

PuzzleRating::PuzzleRating(int steps) : m_steps(std::clamp(steps, 0, numberOf(Difficulty::Hard) * stepsADifficulty - 1))
{
}

Difficulty PuzzleRating::difficulty() const
{
    return static_cast<Difficulty>(numberOf(Difficulty::Easy) + m_steps / stepsADifficulty);
}

} // namespace twenty48::coach
