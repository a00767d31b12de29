#include "engine/coach/review.h"

#include <algorithm>
#include <cmath>

namespace twenty48::coach {
namespace {

/// From the mean loss of the moves that offered a choice. Skill spreads that mean over orders of magnitude, so the
/// scale is logistic in its logarithm.
double accuracyOf(std::span<const Verdict> verdicts)
{
    constexpr double lossAtFifty = 0.02;
    double loss = 0;
    double choices = 0;
    for (const Verdict& verdict : verdicts) {
        loss += verdict.loss();
        choices += verdict.grade == Grade::Forced ? 0 : 1;
    }
    return choices == 0 ? 100 : 100 / (1 + loss / choices / lossAtFifty);
}

/// Where each new tile stood among those that were possible would be noise; what counts is the outlook that the
/// tiles gave or took in all, against how much was at stake.
Luck luckOf(std::span<const Verdict> verdicts)
{
    double sum = 0;
    double squares = 0;
    for (const Verdict& verdict : verdicts) {
        sum += verdict.luck;
        squares += static_cast<double>(verdict.luck) * verdict.luck;
    }
    if (std::abs(sum) <= std::max(std::sqrt(squares), 0.05))
        return Luck::Average;
    return sum < 0 ? Luck::Bad : Luck::Good;
}

std::vector<TurningPoint> turningPointsOf(std::span<const Verdict> verdicts)
{
    constexpr std::size_t mostPoints = 5;
    constexpr std::size_t mostUnlucky = 2;
    // Slips this close together are one episode, which the weightiest of them stands for.
    constexpr std::size_t episodeMoves = 5;
    constexpr float badTile = -0.12F;

    std::vector<std::pair<float, TurningPoint>> candidates;
    for (std::size_t move = 0; move < verdicts.size(); ++move) {
        const Verdict& verdict = verdicts[move];
        // Throwing away a healthy board weighs more than hastening the end of a lost one.
        if (verdict.grade == Grade::Mistake || verdict.grade == Grade::Blunder)
            candidates.push_back({verdict.loss() * (0.25F + verdict.outlook), {move, false}});
        else if (verdict.luck < badTile)
            candidates.push_back({-verdict.luck * 0.75F, {move, true}});
    }
    std::ranges::stable_sort(candidates, std::greater{}, &std::pair<float, TurningPoint>::first);

    std::vector<TurningPoint> points;
    for (const auto& [weight, candidate] : candidates) {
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

std::string_view nameOf(Luck luck)
{
    constexpr std::array<std::string_view, 3> names{"bad", "average", "good"};
    return names[static_cast<std::size_t>(luck)];
}

Summary summarise(std::span<const Verdict> verdicts, Ending ending)
{
    Summary summary{accuracyOf(verdicts), luckOf(verdicts), turningPointsOf(verdicts)};
    summary.rough = std::ranges::count(verdicts, true, &Verdict::rough) * 10 > std::ssize(verdicts);
    if (ending == Ending::Lost && !verdicts.empty()) {
        summary.lostAt = TurningPoint{verdicts.size() - 1, false};
        std::erase(summary.turningPoints, *summary.lostAt);
        summary.turningPoints.insert(summary.turningPoints.begin(), *summary.lostAt);
    }
    return summary;
}

Summary summarise(std::span<const Verdict> verdicts)
{
    return summarise(verdicts, Ending::Open);
}

} // namespace twenty48::coach
