#include "engine/coach/review/grade.h"

#include <algorithm>
#include <cmath>

namespace twenty48::coach {
namespace {

constexpr float mistakePrice = 0.10F;
constexpr float blunderPrice = 0.25F;

/// What the player gave up, against what random legal moves would have given up on the same boards.
double accuracyOf(std::span<const GradedMove> moves)
{
    // Levelling off keeps the last few moves of a game, which always cost most, from deciding the whole.
    const auto levelled = [](float price) { return price / (price + 0.2); };
    // To keep a board so easy that nothing is at stake is worth a little. Rough prices cannot tell that it is.
    constexpr double creditForAMove = 0.004;
    double byPlayer = 0;
    double byChance = 0;
    for (const GradedMove& move : moves) {
        if (move.grade == Grade::Ungraded)
            continue;
        byPlayer += levelled(move.loss());
        byChance += move.rough ? 0 : creditForAMove;
        for (const std::optional<float> price : move.losses)
            byChance += price ? levelled(*price) / legalMoveCount(move.losses) : 0;
    }
    return byChance > 0 ? 100 * std::max(1 - byPlayer / byChance, 0.0) : 100;
}

bool hasEnoughDecisions(std::span<const GradedMove> moves)
{
    constexpr int enough = 20;
    return std::ranges::count_if(moves, [](const GradedMove& move) {
               return move.grade != Grade::Ungraded && std::ranges::max(move.losses) >= inaccuracyPrice;
           }) >= enough;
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

/// Finds the moments of a game that are worth a second look.
class Setbacks {
public:
    /// `moves` are not empty, and outlive it.
    Setbacks(std::span<const GradedMove> moves, Ending ending) : m_moves(moves), m_ending(ending)
    {
        std::vector<float> outlooks(moves.size());
        std::ranges::transform(moves, outlooks.begin(), &GradedMove::outlook);
        const auto median = outlooks.begin() + std::ssize(outlooks) / 2;
        std::ranges::nth_element(outlooks, median);
        m_usualOutlook = *median;
    }

    /// The weightiest setback of the last decline, which starts a little before the board was last in fair health.
    TurningPoint whereLost() const
    {
        constexpr std::size_t leadIn = 15;
        std::size_t healthy = m_moves.size() - 1;
        while (healthy > 0 && m_moves[healthy].outlook < 0.75F * m_usualOutlook)
            --healthy;
        const std::vector<TurningPoint> found = weightiestFrom(healthy - std::min(healthy, leadIn));
        return found.empty() ? TurningPoint{healthy} : found.front();
    }

    std::vector<TurningPoint> turningPoints(std::optional<TurningPoint> lostAt) const
    {
        std::vector<TurningPoint> candidates = weightiestFrom(0);
        std::ranges::stable_partition(candidates, [&](TurningPoint point) { return point == lostAt; });
        std::ranges::stable_partition(candidates, [&](TurningPoint point) {
            return m_ending == Ending::Open || point.move + lastMovesOfAGame < m_moves.size();
        });
        std::vector<TurningPoint> points;
        for (const TurningPoint candidate : candidates) {
            const auto isNear = [move = candidate.move](TurningPoint point) {
                return std::max(point.move, move) - std::min(point.move, move) < 2 * lastMovesOfAGame;
            };
            const bool teaches = !candidate.unlucky || candidate == lostAt;
            if (teaches && points.size() < Summary::mostTurningPoints && std::ranges::none_of(points, isNear))
                points.push_back(candidate);
        }
        return points;
    }

private:
    bool couldBeSaved(const GradedMove& move) const
    {
        // A strong player's usual board would be a desperate one for a learner.
        constexpr float fairOutlook = 0.4F;
        return move.byTable || move.outlook >= std::min(fairOutlook, 0.75F * m_usualOutlook);
    }

    /// Errors first, and among them those that threw away most of a healthy board; then the worst new tiles.
    std::vector<TurningPoint> weightiestFrom(std::size_t first) const
    {
        constexpr float badTile = -0.12F;
        std::vector<TurningPoint> points;
        for (std::size_t index = first; index < m_moves.size(); ++index) {
            const GradedMove& move = m_moves[index];
            if (couldBeSaved(move) && (isFlagged(move.grade) || move.luck < badTile))
                points.push_back({index, !isFlagged(move.grade)});
        }
        std::ranges::stable_sort(points, std::greater(), [this](TurningPoint point) {
            const GradedMove& move = m_moves[point.move];
            return std::pair(!point.unlucky, point.unlucky ? -move.luck : move.loss() * move.outlook * move.outlook);
        });
        return points;
    }

    std::span<const GradedMove> m_moves;
    Ending m_ending;
    float m_usualOutlook = 0;
};

} // namespace

std::string_view nameOf(Grade grade)
{
    constexpr std::array<std::string_view, allGrades.size()> names{"best",    "good",   "inaccuracy", "mistake",
                                                                   "blunder", "forced", "ungraded"};
    return names[static_cast<std::size_t>(grade)];
}

Grade gradeOfPrice(float price)
{
    if (price < mistakePrice)
        return price < inaccuracyPrice ? Grade::Good : Grade::Inaccuracy;
    return price < blunderPrice ? Grade::Mistake : Grade::Blunder;
}

std::string_view nameOf(Luck luck)
{
    constexpr std::array<std::string_view, 3> names{"bad", "average", "good"};
    return names[static_cast<std::size_t>(luck)];
}

Summary summarise(std::span<const GradedMove> moves, Ending ending)
{
    if (moves.empty())
        return {};
    const Setbacks setbacks(moves, ending);
    const std::optional<TurningPoint> lostAt =
        ending == Ending::Lost ? std::optional(setbacks.whereLost()) : std::nullopt;
    const bool rough = std::ranges::count(moves, true, &GradedMove::rough) * 10 > std::ssize(moves);
    return {accuracyOf(moves), hasEnoughDecisions(moves), luckOf(moves), setbacks.turningPoints(lostAt), lostAt, rough};
}

} // namespace twenty48::coach
