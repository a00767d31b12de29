#include "engine/coach/review/habit.h"

#include "engine/coach/review/board_features.h"
#include "engine/coach/review/flaw.h"

#include <algorithm>

namespace twenty48::coach {
namespace {

/// On a smaller board nearly every cell is a corner or beside one.
constexpr int leastCellsForCorners = 9;

constexpr double leastCornerShare = 0.4;

/// How the top tile stood through a game.
void tallyCorners(HabitTally& tally, const Game& game)
{
    constexpr std::size_t leastMoves = 30;
    std::size_t judged = 0;
    std::size_t cornered = 0;
    std::array<std::size_t, 8> byCorner{};
    forEachMove(game, [&](std::size_t /*move*/, const Board& before, const Board& after) {
        if (before.topTile() < leastAnchorTile || before.size().cellCount() < leastCellsForCorners)
            return;
        ++judged;
        cornered += topIsInCorner(after) ? 1 : 0;
        if (topIsInCorner(after) && after.size() == Size() && after.topTile().rank() <= Bitboard::maxRank)
            ++byCorner[static_cast<std::size_t>(cornerOf(Bitboard::of(after)))];
    });
    if (judged < leastMoves)
        return;
    tally.cornerShare = static_cast<double>(cornered) / static_cast<double>(judged);
    if (const auto most = std::ranges::max_element(byCorner); *most * 3 >= judged)
        tally.corner = static_cast<Corner>(most - byCorner.begin());
}

} // namespace

std::string_view nameOf(Habit habit)
{
    constexpr std::array<std::string_view, allHabits.size()> names{
        "no-corner", "leaves-corner", "lifts-anchor-row", "misses-merge", "traps-tile", "breaks-chain", "risks-end"};
    return names[indexOf(habit)];
}

std::optional<Habit> habitNamed(std::string_view name)
{
    const auto found = std::ranges::find(allHabits, name, [](Habit habit) { return nameOf(habit); });
    return found == allHabits.end() ? std::nullopt : std::optional(*found);
}

double HabitTally::strengthOf(Habit habit) const
{
    // In 100 moves with a corner, since most cannot show without one. Careful simulated players stay under these.
    constexpr std::array<double, allHabits.size()> usualTimes{0, 1.2, 2, 8.3, 5.6, 7.8, 0.48};
    if (habit == Habit::NoCorner)
        return (1 - cornerShare.value_or(1)) / (1 - leastCornerShare);
    const double cornered = habit == Habit::RisksEnd ? 1 : std::max(cornerShare.value_or(1), 0.5);
    const double hundreds = static_cast<double>(std::max<std::size_t>(moves, 100)) * cornered / 100;
    return static_cast<double>(times[indexOf(habit)]) / hundreds / usualTimes[indexOf(habit)];
}

std::vector<Habit> HabitTally::habits() const
{
    // What seldom has a price is a style, however often it is done.
    const auto isHabit = [this](Habit habit) {
        const std::size_t paid = timesPaid[indexOf(habit)];
        const bool costs =
            habit == Habit::NoCorner ? flagged * 50 >= moves : paid >= 2 && paid * 10 >= times[indexOf(habit)];
        return flagged > 0 && costs && strengthOf(habit) >= 1;
    };
    std::vector<Habit> found;
    std::ranges::copy_if(allHabits, std::back_inserter(found), isHabit);
    std::ranges::stable_sort(found, std::greater(),
                             [&](Habit habit) { return std::pair(habit == Habit::NoCorner, strengthOf(habit)); });
    return found;
}

std::vector<Slip> slipsOf(const Game& game, std::span<const GradedMove> moves, const std::stop_token& stop)
{
    std::vector<Slip> slips;
    forEachMove(game, [&](std::size_t index, const Board& before, const Board& /*after*/) {
        const GradedMove& move = moves[index];
        // Only on a learner's classic board is the coach sure enough of a plan to count what costs little.
        const bool isLearners = !move.rough && before.size() == Size() && before.topTile() < leastExpertTile;
        if (move.played != move.best && (isLearners || isFlagged(move.grade)) && !stop.stop_requested())
            slips.push_back({index, habitsShown(game.rules(), before, move.played, move.best), move.loss()});
    });
    return slips;
}

HabitTally tallyOf(std::span<const Slip> slips, const Game& game)
{
    HabitTally tally;
    tally.moves = game.moveCount();
    tally.topTile = game.board().topTile();
    for (const Slip& slip : slips) {
        tally.flagged += isFlagged(gradeOfPrice(slip.price)) ? 1 : 0;
        for (std::size_t habit = 0; habit < allHabits.size(); ++habit) {
            tally.times[habit] += slip.habits[habit] ? 1 : 0;
            tally.timesPaid[habit] += slip.habits[habit] && slip.price > 0 ? 1 : 0;
        }
    }
    tallyCorners(tally, game);
    return tally;
}

std::vector<HabitCost> habitsAmong(std::span<const Slip> slips, const HabitTally& tally)
{
    constexpr std::size_t mostNamed = 3;
    std::vector<HabitCost> named;
    for (const Habit habit : tally.habits()) {
        HabitCost& cost = named.emplace_back(HabitCost{habit, {}});
        double total = 0;
        for (const Slip& slip : slips) {
            total += slip.price;
            if (slip.habits[indexOf(habit)] && slip.price > 0) {
                cost.share += slip.price / static_cast<double>(slip.habits.count());
                cost.moves.push_back(slip.move);
            }
        }
        cost.share /= total;
    }
    named.resize(std::min(named.size(), mostNamed));
    return named;
}

Goal Goal::after(const HabitTally& game)
{
    const std::vector<Habit> habits = game.habits();
    return {habits.empty() ? std::nullopt : std::optional(habits.front()), game.topTile.doubled()};
}

std::optional<Goal::Outcome> Goal::outcomeOf(const HabitTally& earlier, const HabitTally& next)
{
    const auto [habit, tile] = after(earlier);
    if (!habit)
        return next.topTile >= tile ? Outcome::Met : Outcome::NotYet;
    // A corner that is seldom held is seldom left, and that is no success.
    const bool isOfTheCorner = *habit <= Habit::LiftsAnchorRow;
    if (isOfTheCorner && !next.cornerShare)
        return std::nullopt;
    const auto heldWell = [&](double share) { return !isOfTheCorner || next.cornerShare >= share; };
    if (next.strengthOf(*habit) < 1 && heldWell(0.7))
        return Outcome::Met;
    const bool isRarer = next.strengthOf(*habit) < 0.8 * earlier.strengthOf(*habit);
    return isRarer && heldWell(earlier.cornerShare.value_or(0)) ? Outcome::Closer : Outcome::NotYet;
}

Standing standingAt(double accuracy)
{
    constexpr std::array leastAccuracies{40.0, 60.0, 78.0, 92.0};
    return static_cast<Standing>(std::ranges::upper_bound(leastAccuracies, accuracy) - leastAccuracies.begin());
}

Progress progressOver(std::span<const GameHabits> games)
{
    Progress progress;
    std::vector<double> accuracies;
    for (const GameHabits& game : games) {
        if (game.accuracy)
            accuracies.push_back(*game.accuracy);
        progress.goal = Goal::after(game.tally);
        progress.corner = game.tally.corner.value_or(progress.corner);
    }
    progress.games = std::min(Progress::recentGames, accuracies.size());
    for (const double accuracy : std::span(accuracies).last(progress.games))
        progress.accuracy = progress.accuracy.value_or(0) + accuracy / static_cast<double>(progress.games);
    return progress;
}

} // namespace twenty48::coach
