#include "engine/coach/hint.h"

#include "engine/coach/evaluation/outlook_network.h"
#include "engine/coach/review/board_features.h"
#include "engine/coach/search/board_search.h"
#include "engine/move.h"

#include <cmath>

namespace twenty48::coach {
namespace {

/// With no more empty cells than this, the next few tiles matter more than a plan.
constexpr int mostCellsWhenTight = 2;

/// The share by which a network's search misjudges a move. It has trained least on the opening.
float noiseOn(const Board& board)
{
    return board.topTile() <= Tile::fromRank(7) ? 0.018F : 0.008F;
}

MoveValues blended(MoveValues values, const MoveValues& outlooks, const Board& board)
{
    // A tight board with no corner has no plan to keep to.
    const double outlookShare = board.emptyCount() > mostCellsWhenTight ? 0.5 : topIsInCorner(board) ? 0.15 : 0;
    for (std::size_t move = 0; move < values.size(); ++move) {
        if (std::optional<double>& value = values[move])
            value = std::pow(*value, 1 - outlookShare) * std::pow(outlooks[move].value_or(0), outlookShare);
    }
    return values;
}

/// The best move, unless it gives up the corner and one that keeps it is within `tolerance`.
std::optional<Direction> bestForTheCorner(const MoveValues& values, const Board& board, double tolerance)
{
    const double least = std::ranges::max(values).value_or(0) * (1 - tolerance);
    MoveValues keepers;
    for (const Direction move : allDirections) {
        if (values[indexOf(move)] >= least && keepsCorner(board, move))
            keepers[indexOf(move)] = values[indexOf(move)];
    }
    return bestOf(bestOf(keepers) ? keepers : values);
}

} // namespace

Hint hintFrom(const Coach& coach, const Advice& strongest, const Board& board, const Rules& rules)
{
    Hint hint = Hint::ofStrongest(strongest);
    if (strongest.exact || !strongest.move)
        return hint;

    const bool isForLearners = board.topTile() < leastExpertTile;
    const bool isBlended = isForLearners && !strongest.rough && coach.outlookNetwork(rules);
    if (isBlended)
        hint.ranking = blended(strongest.values, outlooksOn(coach, board, rules), board);
    if (isBlended || (strongest.rough && isForLearners) || !strongest.trained) {
        const bool isRoomy = board.emptyCount() > mostCellsWhenTight;
        hint.move = bestForTheCorner(hint.ranking, board, isRoomy ? roughLossLimit : 0);
    }

    // A move pays the blend's price only as far as the search confirms that it is worse at all. Or a strong player of
    // another style would be charged for every move that a learner could not follow.
    constexpr float steepness = 8;
    const MoveLosses byBlend = lossesOf({hint.move, hint.ranking});
    for (std::size_t move = 0; move < byBlend.size() && !strongest.rough; ++move) {
        if (std::optional<float>& price = hint.prices[move])
            price = std::clamp(steepness * (*price - noiseOn(board)), 0.F, byBlend[move].value_or(0));
    }
    hint.prices[indexOf(hint.move.value_or(*strongest.move))] = 0;
    return hint;
}

Hint hintOn(const Coach& coach, const Board& board, const Rules& rules, const std::stop_token& stop)
{
    return hintFrom(coach, coach.advise(board, rules, hintLevel(rules), stop), board, rules);
}

GradedMove gradedBy(const Hint& hint, Direction played)
{
    GradedMove graded{.played = played, .best = played, .losses = hint.prices, .rough = hint.strongest.rough};
    const bool isStrongest = lossesOf(hint.strongest)[indexOf(played)] < 1e-6F;
    if (legalMoveCount(hint.prices) < 2) {
        graded.grade = Grade::Forced;
    } else if (played != hint.move && !isStrongest) {
        graded.grade = gradeOfPrice(graded.loss());
        graded.best = hint.move.value_or(played);
    }
    return graded;
}

MoveValues outlooksOn(const Coach& coach, const Board& board, const Rules& rules)
{
    const Evaluator evaluate = outlookEvaluator(coach.outlookNetwork(rules), rules, board);
    MoveValues outlooks;
    for (const Direction move : allDirections) {
        if (const Slid slid = slide(board, move); slid.moved)
            outlooks[indexOf(move)] =
                meanOverNewTiles(slid.board, rules, [&](const Board& next) { return bestSlideValue(next, evaluate); });
    }
    return outlooks;
}

} // namespace twenty48::coach
