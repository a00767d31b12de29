#include "engine/coach/review/verdict.h"

#include <algorithm>
#include <cmath>

namespace twenty48::coach {
namespace {

/// The least loss for each grade. On untidy boards a network misjudges by several percent, so an accusation starts
/// well above that.
constexpr float inaccuracyLoss = 0.03F;
constexpr float mistakeLoss = 0.10F;
constexpr float blunderLoss = 0.25F;
static_assert(roughLossLimit < inaccuracyLoss);

/// When the game is ending anyway, a large share of what is left can be a handful of points.
bool isTrifle(const Advice& advice, const Board& before, Direction played)
{
    const double pointsLost = *advice.values[indexOf(*advice.move)] - advice.values[indexOf(played)].value_or(0);
    return advice.inPoints && pointsLost < static_cast<double>(before.topTile().value()) / 32;
}

/// What the player gave up, against what random legal moves would have given up on the same boards. Each board is
/// weighted so that it counts about alike whatever is at stake, except where next to nothing is. In a short game
/// chance alone can look like skill, so the bar is lowered by about one standard deviation of random play.
double accuracyOf(std::span<const GradedMove> verdicts)
{
    constexpr double smallStake = 0.01;
    double byPlayer = 0;
    double byChance = 0;
    double variance = 0;
    for (const GradedMove& verdict : verdicts) {
        const auto moves = std::max<double>(1, static_cast<double>(legalMoveCount(verdict.losses)));
        double stake = 0;
        double meanSquare = 0;
        for (const std::optional<float> loss : verdict.losses) {
            stake += loss.value_or(0) / moves;
            meanSquare += loss.value_or(0) * loss.value_or(0) / moves;
        }
        const double weight = 1 / (stake + smallStake);
        byPlayer += weight * verdict.loss();
        byChance += weight * stake;
        variance += weight * weight * std::max(meanSquare - stake * stake, 0.0);
    }
    if (byChance <= 0)
        return 100;
    const double bar = byChance * byChance / (byChance + std::sqrt(variance));
    return 100 * std::max(1 - byPlayer / bar, 0.0);
}

/// Where each new tile stood among those that were possible would be noise; what counts is the outlook that the
/// tiles gave or took in all, against how much was at stake.
Luck luckOf(std::span<const GradedMove> verdicts)
{
    double sum = 0;
    double squares = 0;
    for (const GradedMove& verdict : verdicts) {
        sum += verdict.luck;
        squares += static_cast<double>(verdict.luck) * verdict.luck;
    }
    if (std::abs(sum) <= std::max(std::sqrt(squares), 0.05))
        return Luck::Average;
    return sum < 0 ? Luck::Bad : Luck::Good;
}

struct Setback {
    TurningPoint point;
    float weight = 0;
};

/// Throwing away a healthy board weighs far more than hastening the end of a lost one.
Setback slipAt(std::span<const GradedMove> verdicts, std::size_t move, bool givenAway)
{
    // About what rollouts by simple players lose by it, beyond the loss that the coach sees.
    constexpr float anchorLoss = 0.12F;
    const float loss = verdicts[move].loss() + (givenAway ? anchorLoss : 0);
    return {{move, false}, loss * verdicts[move].outlook};
}

Setback badTileAt(std::span<const GradedMove> verdicts, std::size_t move)
{
    return {{move, true}, -verdicts[move].luck * 0.75F};
}

bool isError(const GradedMove& verdict)
{
    return verdict.grade == Grade::Mistake || verdict.grade == Grade::Blunder;
}

/// The last decline starts where the outlook last stood at three quarters of the game's median: an error from which the
/// board came back that far did not lose the game. It was lost at the mistake or blunder in the decline that threw away
/// the most outlook, or failing that, at the inaccuracy or new tile that did.
TurningPoint whereLost(std::span<const GradedMove> verdicts)
{
    std::vector<float> outlooks(verdicts.size());
    std::ranges::transform(verdicts, outlooks.begin(), &GradedMove::outlook);
    const auto median = outlooks.begin() + std::ssize(outlooks) / 2;
    std::ranges::nth_element(outlooks, median);
    const float healthy = 0.75F * *median;
    std::size_t first = verdicts.size() - 1;
    while (first > 0 && verdicts[first].outlook < healthy)
        --first;

    const bool erred = std::ranges::any_of(verdicts.subspan(first), isError);
    Setback worst{{first, true}, 0};
    for (std::size_t move = first; move < verdicts.size(); ++move) {
        const GradedMove& verdict = verdicts[move];
        const float thrownAway = verdict.loss() * verdict.outlook;
        if ((erred ? isError(verdict) : verdict.grade == Grade::Inaccuracy) && thrownAway > worst.weight)
            worst = {{move, false}, thrownAway};
        if (!erred && -verdict.luck > worst.weight)
            worst = {{move, true}, -verdict.luck};
    }
    return worst.point;
}

std::vector<TurningPoint> turningPointsOf(std::span<const GradedMove> verdicts, std::optional<TurningPoint> lostAt,
                                          const std::set<std::size_t>& givenAway)
{
    constexpr std::size_t mostPoints = 5;
    constexpr std::size_t mostUnlucky = 2;
    // Slips this close together are one episode, which the weightiest of them stands for.
    constexpr std::size_t episodeMoves = 5;
    constexpr float badTile = -0.12F;

    std::vector<Setback> setbacks;
    for (std::size_t move = 0; move < verdicts.size(); ++move) {
        if (isFlagged(verdicts[move].grade))
            setbacks.push_back(slipAt(verdicts, move, givenAway.contains(move)));
        else if (verdicts[move].luck < badTile)
            setbacks.push_back(badTileAt(verdicts, move));
    }
    std::ranges::stable_sort(setbacks, std::greater{}, &Setback::weight);

    std::vector<TurningPoint> points;
    if (lostAt)
        points.push_back(*lostAt);
    for (const auto& [candidate, weight] : setbacks) {
        const auto isNear = [move = candidate.move](TurningPoint point) {
            return std::max(point.move, move) - std::min(point.move, move) < episodeMoves;
        };
        const auto unlucky = static_cast<std::size_t>(std::ranges::count(points, true, &TurningPoint::unlucky));
        if (std::ranges::none_of(points, isNear) && (!candidate.unlucky || unlucky < mostUnlucky))
            points.push_back(candidate);
        if (points.size() == mostPoints)
            break;
    }
    return points;
}

} // namespace

std::string_view nameOf(Grade grade)
{
    constexpr std::array<std::string_view, 6> names{"best", "good", "inaccuracy", "mistake", "blunder", "forced"};
    return names[static_cast<std::size_t>(grade)];
}

Grade gradeOf(const Advice& advice, const Board& before, Direction played)
{
    const MoveLosses losses = lossesOf(advice);
    if (legalMoveCount(losses) < 2)
        return Grade::Forced;
    const float loss = losses[indexOf(played)].value_or(0);
    if (loss < 1e-6F)
        return Grade::Best;
    if (loss < inaccuracyLoss || isTrifle(advice, before, played))
        return Grade::Good;
    if (loss < mistakeLoss)
        return Grade::Inaccuracy;
    return loss < blunderLoss ? Grade::Mistake : Grade::Blunder;
}

std::string_view nameOf(Luck luck)
{
    constexpr std::array<std::string_view, 3> names{"bad", "average", "good"};
    return names[static_cast<std::size_t>(luck)];
}

Summary summarise(std::span<const GradedMove> verdicts, Ending ending, const std::set<std::size_t>& givenAway)
{
    const bool lost = ending == Ending::Lost && !verdicts.empty();
    const std::optional<TurningPoint> lostAt = lost ? std::optional(whereLost(verdicts)) : std::nullopt;
    const bool rough = std::ranges::count(verdicts, true, &GradedMove::rough) * 10 > std::ssize(verdicts);
    return {accuracyOf(verdicts), luckOf(verdicts), turningPointsOf(verdicts, lostAt, givenAway), lostAt, rough};
}

} // namespace twenty48::coach
