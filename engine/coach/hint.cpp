#include "engine/coach/hint.h"

#include "engine/coach/endgame/endgame_tables.h"
#include "engine/coach/endgame/ready_formations.h"
#include "engine/coach/evaluation/outlook_network.h"
#include "engine/coach/practice/endgame_attempt.h"
#include "engine/coach/review/board_features.h"
#include "engine/coach/search/board_search.h"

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

MoveLosses Hint::knownPrices() const
{
    MoveLosses known;
    for (const Direction each : allDirections)
        known[indexOf(each)] = isPriced(each) ? prices[indexOf(each)] : std::nullopt;
    return known;
}

Advice withEndgameTable(const Coach& coach, Advice advice, const Board& board, const Rules& rules)
{
    constexpr double leastChance = 0.1;
    const std::optional<Formation> formation = endgameOn(board, rules);
    const MoveValues chances =
        formation ? coach.endgameTables().cachedChances(*formation, board).value_or(MoveValues()) : MoveValues();
    const double best = std::ranges::max(chances).value_or(0);
    if (best < leastChance)
        return advice;
    const MoveLosses bySearch = lossesOf(advice);
    for (std::size_t move = 0; move < chances.size(); ++move) {
        if (chances[move]) {
            advice.values[move] = chances[move];
            advice.bases[move] = Basis::Table;
        } else if (bySearch[move]) {
            // The search has compared it with its own favourite, which says little unless it is clearly worse. A rough
            // price is only the least that it costs, and stands only where nothing worse could be said.
            const bool stands =
                advice.rough ? gradeOfPrice(*bySearch[move]) == Grade::Blunder : *bySearch[move] >= inaccuracyPrice;
            advice.values[move] = std::min(best * (1 - *bySearch[move]), std::nextafter(best, 0.0));
            advice.bases[move] = stands ? Basis::Search : Basis::Nothing;
        }
    }
    advice.move = bestOf(chances);
    advice.rough = false;
    return advice;
}

Hint hintFrom(const Coach& coach, const Advice& searched, const Board& board, const Rules& rules)
{
    const Advice strongest = withEndgameTable(coach, searched, board, rules);
    Hint hint = Hint::ofStrongest(strongest);
    if (strongest.exact || strongest.isByTable() || !strongest.move)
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
    const Basis basis = hint.strongest.bases[indexOf(played)];
    graded.byTable = basis == Basis::Table;
    if (legalMoveCount(hint.prices) < 2) {
        graded.grade = Grade::Forced;
    } else if (!hint.isPriced(played)) {
        graded.grade = Grade::Ungraded;
        graded.best = hint.move.value_or(played);
    } else if (played != hint.move && lossesOf(hint.strongest)[indexOf(played)] >= 1e-6F) {
        graded.grade = graded.byTable ? gradeOfFit(1 - graded.loss()) : gradeOfPrice(graded.loss());
        graded.best = graded.grade == Grade::Best ? played : hint.move.value_or(played);
    }
    return graded;
}

MoveValues outlooksOn(const Coach& coach, const Board& board, const Rules& rules)
{
    const Evaluator evaluate = outlookEvaluator(coach.outlookNetwork(rules), rules, board);
    return valuesOfSlides(board, [&](const Slid& slid) {
        return meanOverNewTiles(slid.board, rules, [&](const Board& next) { return bestSlideValue(next, evaluate); });
    });
}

} // namespace twenty48::coach
