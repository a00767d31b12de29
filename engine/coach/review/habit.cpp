#include "engine/coach/review/habit.h"

#include "engine/coach/review/board_features.h"
#include "engine/coach/review/flaw.h"

#include <algorithm>
#include <cmath>

namespace twenty48::coach {
namespace {

/// Less than this is within the network's own error.
constexpr float leastSlipLoss = 0.003F;

/// On a smaller board nearly every cell is a corner or beside one.
constexpr int leastCellsForCorners = 9;

/// The loss against a random move's, as in the accuracy, so that the easy start of a game counts too; and the loss
/// itself, so that a move that throws the game away counts for more than a careless one.
double costOf(const GradedMove& verdict)
{
    double total = 0;
    for (const std::optional<float> loss : verdict.losses)
        total += loss.value_or(0);
    return verdict.loss() / (total / legalMoveCount(verdict.losses) + 0.01) + 10 * verdict.loss();
}

/// The coach's losses are those of a player who can mend nearly anything, and who sees every danger coming.
double weightForPeople(const Flaw& flaw)
{
    return flaw.givesAway() ? 3 : flaw.habit() == Habit::RisksEnd ? 2 : 1;
}

/// The moves after the corner or the anchor row was given away, until the top tile is back or they have run out.
/// What goes wrong in them is part of that move's cost.
class Aftermath {
public:
    void begin(Habit cause)
    {
        m_cause = cause;
        m_movesLeft = mostMoves;
    }

    bool lasts() const { return m_movesLeft > 0; }
    Habit cause() const { return m_cause; }

    void pass(const Board& after)
    {
        const bool mended = m_movesLeft <= mostMoves - leastMoves && topIsInCorner(after);
        m_movesLeft = mended ? 0 : std::max(m_movesLeft - 1, 0);
    }

private:
    static constexpr int leastMoves = 5;
    static constexpr int mostMoves = 40;

    Habit m_cause{};
    int m_movesLeft = 0;
};

/// How often a kind of error must come to be a habit. Careful simulated players stay under these rates.
bool isFrequent(Habit habit, const HabitTally& tally)
{
    constexpr std::array<double, allHabits.size()> leastRates{0, 0.7, 1.3, 4, 4, 5, 0.3};
    constexpr double leastShare = 0.03;
    const bool needsCorner = habit == Habit::LeavesCorner || habit == Habit::LiftsAnchorRow;
    const double chances = needsCorner ? std::max(tally.cornerShare.value_or(1), 0.1) : 1;
    return tally.times[indexOf(habit)] >= 2 && tally.shareOf(habit) >= leastShare &&
           tally.rateOf(habit) >= leastRates[indexOf(habit)] * chances;
}

/// The games as one, with each counted by its moves.
GameHabits pooled(std::span<const GameHabits> games)
{
    GameHabits pool;
    double cornered = 0;
    double judged = 0;
    for (const auto& [accuracy, tally] : games) {
        const auto moves = static_cast<double>(tally.moves);
        pool.accuracy += accuracy * moves;
        pool.tally.moves += tally.moves;
        pool.tally.totalCost += tally.totalCost;
        cornered += tally.cornerShare.value_or(0) * moves;
        judged += tally.cornerShare ? moves : 0;
        for (std::size_t habit = 0; habit < allHabits.size(); ++habit) {
            pool.tally.times[habit] += tally.times[habit];
            pool.tally.costs[habit] += tally.costs[habit];
        }
    }
    pool.accuracy /= static_cast<double>(std::max<std::size_t>(pool.tally.moves, 1));
    if (judged > 0)
        pool.tally.cornerShare = cornered / judged;
    return pool;
}

Trend trendOf(Habit habit, const HabitTally& before, const HabitTally& now)
{
    // A change counts if it is a fifth of the rate, and more than counts that vary by chance would show. Moves
    // without a corner come in long runs, so they vary far more.
    const auto variance = [habit](const HabitTally& tally) {
        return (habit == Habit::NoCorner ? 30 : 1) * 100 * tally.rateOf(habit) / static_cast<double>(tally.moves);
    };
    const double change = now.rateOf(habit) - before.rateOf(habit);
    if (std::abs(change) <= std::max(2 * std::sqrt(variance(before) + variance(now)), before.rateOf(habit) / 5))
        return Trend::Steady;
    return change < 0 ? Trend::Rarer : Trend::Commoner;
}

Standing standingAt(double accuracy)
{
    constexpr std::array leastAccuracies{30.0, 50.0, 70.0, 85.0};
    return static_cast<Standing>(std::ranges::upper_bound(leastAccuracies, accuracy) - leastAccuracies.begin());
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

bool HabitTally::hasNoCorner() const
{
    return cornerShare.value_or(1) < 0.4;
}

double HabitTally::rateOf(Habit habit) const
{
    return 100 * static_cast<double>(times[indexOf(habit)]) / static_cast<double>(std::max<std::size_t>(moves, 1));
}

double HabitTally::shareOf(Habit habit) const
{
    return totalCost > 0 ? costs[indexOf(habit)] / totalCost : 0;
}

std::vector<Habit> HabitTally::habits() const
{
    std::vector<Habit> found;
    std::ranges::copy_if(allHabits, std::back_inserter(found), [&](Habit habit) {
        return habit == Habit::NoCorner ? hasNoCorner() : isFrequent(habit, *this);
    });
    std::ranges::stable_sort(found, std::greater(),
                             [&](Habit habit) { return std::pair(habit == Habit::NoCorner, costs[indexOf(habit)]); });
    return found;
}

std::vector<Slip> slipsOf(const Game& game, std::span<const GradedMove> verdicts, const std::stop_token& stop)
{
    std::vector<Slip> slips;
    Aftermath aftermath;
    forEachMove(game, [&](std::size_t move, const Board& before, const Board& after) {
        const GradedMove& verdict = verdicts[move];
        const bool counts = isFlagged(verdict.grade) || (!verdict.rough && verdict.loss() >= leastSlipLoss);
        if (counts && !stop.stop_requested()) {
            const Flaw flaw = flawOf(game.rules(), before, verdict.played, verdict.best);
            Slip slip{move, flaw.habit(), flaw.habit().has_value(), costOf(verdict) * weightForPeople(flaw)};
            if (flaw.givesAway()) {
                aftermath.begin(*slip.habit);
            } else if (aftermath.lasts() && slip.habit != Habit::RisksEnd) {
                slip.habit = aftermath.cause();
                slip.isExample = false;
            } else if (!slip.habit && before.topTile() >= leastAnchorTile && !topIsInCorner(before)) {
                slip.habit = Habit::NoCorner;
            }
            slips.push_back(slip);
        }
        aftermath.pass(after);
    });
    return slips;
}

HabitTally tallyOf(std::span<const Slip> slips, const Game& game)
{
    HabitTally tally;
    tally.moves = game.moveCount();
    for (const Slip& slip : slips) {
        tally.totalCost += slip.cost;
        if (slip.habit) {
            tally.costs[indexOf(*slip.habit)] += slip.cost;
            tally.times[indexOf(*slip.habit)] += slip.isExample ? 1 : 0;
        }
    }

    constexpr std::size_t leastMoves = 30;
    std::size_t judged = 0;
    std::size_t adrift = 0;
    forEachMove(game, [&](std::size_t /*move*/, const Board& before, const Board& after) {
        if (before.topTile() >= leastAnchorTile && before.size().cellCount() >= leastCellsForCorners) {
            ++judged;
            adrift += topIsInCorner(after) ? 0 : 1;
        }
    });
    tally.times[indexOf(Habit::NoCorner)] = adrift;
    if (judged >= leastMoves)
        tally.cornerShare = 1 - static_cast<double>(adrift) / static_cast<double>(judged);
    return tally;
}

std::vector<HabitCost> habitsAmong(std::span<const Slip> slips, const HabitTally& tally)
{
    constexpr std::size_t mostNamed = 3;
    std::vector<Slip> costliest(slips.begin(), slips.end());
    std::ranges::stable_sort(costliest, std::greater(), &Slip::cost);
    std::vector<HabitCost> named;
    for (const Habit habit : tally.habits()) {
        if (named.size() == mostNamed)
            break;
        named.push_back({habit, {}, tally.shareOf(habit)});
        for (const Slip& slip : costliest) {
            if (slip.habit == habit && slip.isExample)
                named.back().moves.push_back(slip.move);
        }
    }
    return named;
}

std::optional<Progress> progressOver(std::span<const GameHabits> games)
{
    if (games.empty())
        return std::nullopt;
    Progress progress;
    progress.games = std::min(Progress::recentGames, (games.size() + 1) / 2);
    const std::span<const GameHabits> earlier = games.first(games.size() - progress.games);
    const GameHabits now = pooled(games.last(progress.games));
    const GameHabits before = pooled(earlier.last(std::min(Progress::recentGames, earlier.size())));
    progress.accuracy = now.accuracy;
    progress.standing = standingAt(now.accuracy);
    if (!earlier.empty())
        progress.accuracyBefore = before.accuracy;
    for (const Habit habit : allHabits) {
        progress.habits[indexOf(habit)] = {habit, now.tally.rateOf(habit), now.tally.shareOf(habit),
                                           earlier.empty() ? Trend::Unknown : trendOf(habit, before.tally, now.tally)};
    }
    // With no habit that stands out, the costliest kind of error is still the one to work on.
    const std::vector<Habit> named = now.tally.habits();
    const auto costliest = std::ranges::max_element(now.tally.costs.begin() + 1, now.tally.costs.end());
    if (!named.empty() || *costliest > 0)
        progress.practiseNext = named.empty() ? allHabits[costliest - now.tally.costs.begin()] : named.front();
    return progress;
}

} // namespace twenty48::coach
