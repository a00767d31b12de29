#include "engine/coach/review.h"

#include "engine/coach/evaluation/heuristic.h"
#include "engine/coach/evaluation/outlook_network.h"
#include "engine/coach/search/board_search.h"
#include "engine/coach/search/network_search.h"
#include "engine/move.h"

#include <algorithm>

namespace twenty48::coach {
namespace {

/// Added to both sides of a comparison of outlooks, so that a lost game is not full of blunders.
constexpr double hopeless = 0.05;

/// The least loss for each grade.
constexpr float inaccuracyLoss = 0.03F;
constexpr float mistakeLoss = 0.08F;
constexpr float blunderLoss = 0.2F;

/// On these the coach counts the points that are left, and the game is short enough for a person to care.
bool isGradedInPoints(const Rules& rules, const Advice& advice)
{
    return advice.exact || (advice.trained && rules.size == ThreeByThree::size);
}

/// Further points as a share that passes one half when about 20 moves are left.
double outlookOfPoints(double points, const Board& board, bool flat)
{
    const double pointsPerMove = flat ? 5 : 2.2 * std::max(board.topTile().rank() - 1, 1);
    return points / (points + 20 * pointsPerMove);
}

Evaluator outlookEvaluator(const Coach& coach, const Rules& rules)
{
    const bool trained = rules.size == FourByFour::size && rules.spawnCount == 1;
    const OutlookNetwork* network = trained ? coach.outlookNetwork() : nullptr;
    return [network, &rules](const Board& slid) {
        const std::optional<NetworkView> view = network ? networkViewOf(slid) : std::nullopt;
        return view ? network->evaluate(view->board) : heuristicOutlook(slid, rules);
    };
}

/// The mean over the new tiles that may land on `slid`.
template <class Worth>
double expectedAfter(const Board& slid, const Rules& rules, const Worth& worth)
{
    constexpr int sampledCells = 10;
    double mean = 0;
    for (const Outcome& outcome : outcomesOf(slid, rules, sampledCells))
        mean += outcome.chance * worth(outcome.board);
    return mean;
}

Board withSpawns(Board board, const Spawns& spawns)
{
    for (int index = 0; index < spawns.count(); ++index)
        board[spawns[index].at] = spawns[index].tile;
    return board;
}

double shareLost(double best, double value, double floor)
{
    return best > value ? (best - value) / (best + floor) : 0;
}

void priceInPoints(Verdict& verdict, const Coach& coach, const Rules& rules, const Board& before, const Turn& turn,
                   const Advice& advice, const std::stop_token& stop)
{
    const bool flat = advice.exact && rules.scoring == Scoring::Flat;
    const double best = *advice.values[indexOf(verdict.best)];
    for (std::size_t move = 0; move < 4; ++move) {
        if (advice.values[move])
            verdict.losses[move] = static_cast<float>(shareLost(best, *advice.values[move], 0));
    }
    verdict.outlook = static_cast<float>(outlookOfPoints(best, before, flat));

    const auto outlookAt = [&](const Board& board) {
        const MoveValues values = coach.advise(board, rules, Level::Fast, stop).values;
        return outlookOfPoints(std::ranges::max(values).value_or(0), before, flat);
    };
    const Board slid = slide(before, turn.direction).board;
    verdict.luck = static_cast<float>(outlookAt(withSpawns(slid, turn.spawns)) - expectedAfter(slid, rules, outlookAt));
}

/// What `move` costs a person soon, plus what it costs even the coach in the long run.
float agreedLoss(const Advice& advice, const MoveValues& outlooks, std::size_t best, std::size_t move)
{
    // The coach recovers from most slips, but a person's loss is seldom more than this many times its own.
    constexpr double personToCoach = 12;
    // A cost that the coach sees may take play beyond a person's to collect, so it never tips a move into a blunder.
    constexpr double mostWithCoach = 0.9 * blunderLoss;
    const double coachLoss = shareLost(*advice.values[best], *advice.values[move], 0);
    const double personLoss = shareLost(*outlooks[best], *outlooks[move], hopeless);
    const double ceiling = advice.trained ? personToCoach * coachLoss : 1;
    return static_cast<float>(std::min(std::max(personLoss, std::min(personLoss + coachLoss, mostWithCoach)), ceiling));
}

/// The coach picks the move, and the outlook prices what a person loses by another. So the review never
/// contradicts a hint, and a move is costly only if both agree.
void priceInOutlook(Verdict& verdict, const Coach& coach, const Rules& rules, const Board& before, const Turn& turn,
                    const Advice& advice)
{
    const Evaluator evaluate = outlookEvaluator(coach, rules);
    const auto outlookAt = [&](const Board& board) { return bestSlideValue(board, evaluate); };
    MoveValues outlooks;
    for (const Direction direction : allDirections) {
        if (const Slid slid = slide(before, direction); slid.moved)
            outlooks[indexOf(direction)] = expectedAfter(slid.board, rules, outlookAt);
    }
    const std::size_t best = indexOf(verdict.best);
    for (std::size_t move = 0; move < 4; ++move) {
        if (outlooks[move])
            verdict.losses[move] = agreedLoss(advice, outlooks, best, move);
    }
    if (verdict.loss() >= mistakeLoss) {
        // Few moves get this far, so a deeper look before accusing the player costs little.
        constexpr int secondLookCells = 48'000;
        const MoveValues deeper = searchBoard(before, rules, evaluate, secondLookCells / rules.size.cellCount());
        for (std::size_t move = 0; move < 4; ++move) {
            if (deeper[move])
                verdict.losses[move] = std::min(*verdict.losses[move], agreedLoss(advice, deeper, best, move));
        }
    }
    verdict.outlook = static_cast<float>(*outlooks[best]);
    const Board after = withSpawns(slide(before, turn.direction).board, turn.spawns);
    verdict.luck = static_cast<float>(outlookAt(after) - outlooks[indexOf(turn.direction)].value_or(0));
}

Grade gradeOf(const Verdict& verdict)
{
    if (std::ranges::count(verdict.losses, true, &std::optional<float>::has_value) < 2)
        return Grade::Forced;
    const float loss = verdict.loss();
    if (verdict.played == verdict.best || loss < 1e-6F)
        return Grade::Best;
    if (loss < inaccuracyLoss)
        return Grade::Good;
    if (loss < mistakeLoss)
        return Grade::Inaccuracy;
    return loss < blunderLoss ? Grade::Mistake : Grade::Blunder;
}

} // namespace

Verdict judge(const Coach& coach, const Rules& rules, const Board& before, const Turn& turn,
              const std::stop_token& stop)
{
    const Advice advice = coach.advise(before, rules, hintLevel(rules), stop);
    Verdict verdict;
    verdict.played = turn.direction;
    verdict.rough = advice.rough;
    verdict.best = advice.move.value_or(turn.direction);
    if (advice.move && isGradedInPoints(rules, advice))
        priceInPoints(verdict, coach, rules, before, turn, advice, stop);
    else if (advice.move)
        priceInOutlook(verdict, coach, rules, before, turn, advice);
    verdict.losses = lossesOf(advice);
    verdict.grade = gradeOf(verdict);
    if (verdict.grade == Grade::Best)
        verdict.best = verdict.played;
    return verdict;
}

} // namespace twenty48::coach
