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

double HabitTally::strengthOf(Habit habit) const
{
    // The share of their chances that careful simulated players seldom exceed, and the chances that are added so that
    // a few errors make no habit. Counted by moves instead, a habit would be lost in the differences between styles.
    constexpr std::array<double, allHabits.size()> usualShares{0, 0.036, 0.021, 0.38, 0.4, 0.505, 0.12};
    constexpr std::array<std::size_t, allHabits.size()> addedChances{0, 20, 20, 2, 2, 2, 10};
    if (habit == Habit::NoCorner)
        return (1 - cornerShare.value_or(1)) / (1 - leastCornerShare);
    const std::size_t index = indexOf(habit);
    return static_cast<double>(times[index]) / static_cast<double>(chances[index] + addedChances[index]) /
           usualShares[index];
}

std::vector<Habit> HabitTally::habits() const
{
    // What seldom has a price is a style, however often it is done.
    const auto isHabit = [this](Habit habit) {
        const std::size_t paid = timesPaid[indexOf(habit)];
        const bool costs =
            habit == Habit::NoCorner ? flagged * 50 >= moves : paid >= 2 && paid * 20 >= times[indexOf(habit)];
        return flagged > 0 && costs && strengthOf(habit) >= 1;
    };
    std::vector<Habit> found;
    std::ranges::copy_if(allHabits, std::back_inserter(found), isHabit);
    std::ranges::stable_sort(found, std::greater(),
                             [&](Habit habit) { return std::pair(habit == Habit::NoCorner, strengthOf(habit)); });
    return found;
}

std::vector<Choice> choicesOf(const Game& game, std::span<const GradedMove> moves, const std::stop_token& stop)
{
    std::vector<Choice> choices;
    forEachMove(game, [&](std::size_t index, const Board& before, const Board& /*after*/) {
        const GradedMove& move = moves[index];
        Choice& choice = choices.emplace_back(Choice{index, {}, {}, move.loss()});
        // Only on a learner's classic board is the coach sure enough of a plan to count what costs little.
        const bool isLearners = !move.rough && before.size() == Size() && before.topTile() < leastExpertTile;
        for (const Direction other : allDirections) {
            if (other == move.best || !move.losses[indexOf(other)] || index >= mostMovesForHabits ||
                stop.stop_requested())
                continue;
            const HabitSet shown = habitsShown(game.rules(), before, other, move.best);
            choice.offered |= shown;
            if (other == move.played && (isLearners || isFlagged(move.grade)))
                choice.made = shown;
        }
    });
    return choices;
}

HabitTally tallyOf(std::span<const Choice> choices, const Game& game)
{
    HabitTally tally;
    tally.moves = game.moveCount();
    tally.topTile = game.board().topTile();
    for (const Choice& choice : choices) {
        tally.flagged += isFlagged(gradeOfPrice(choice.price)) ? 1 : 0;
        for (std::size_t habit = 0; habit < allHabits.size(); ++habit) {
            tally.chances[habit] += choice.offered[habit] ? 1 : 0;
            tally.times[habit] += choice.made[habit] ? 1 : 0;
            tally.timesPaid[habit] += choice.made[habit] && choice.price > 0 ? 1 : 0;
        }
    }
    tallyCorners(tally, game);
    return tally;
}

std::vector<HabitCost> habitsAmong(std::span<const Choice> choices, const HabitTally& tally)
{
    constexpr std::size_t mostNamed = 3;
    std::vector<HabitCost> named;
    for (const Habit habit : tally.habits()) {
        HabitCost& cost = named.emplace_back(HabitCost{habit, {}});
        double total = 0;
        for (const Choice& choice : choices) {
            total += choice.price;
            if (choice.made[indexOf(habit)] && choice.price > 0) {
                cost.share += choice.price / static_cast<double>(choice.made.count());
                cost.moves.push_back(choice.move);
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
