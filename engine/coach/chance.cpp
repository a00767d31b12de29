#include "engine/coach/chance.h"

#include "engine/coach/chance_weights.h"
#include "engine/coach/evaluation/heuristic.h"
#include "engine/coach/evaluation/outlook_network.h"
#include "engine/coach/review/board_features.h"
#include "engine/coach/search/board_search.h"
#include "engine/move.h"

#include <algorithm>
#include <bit>
#include <cmath>
#include <numeric>

namespace twenty48::coach {
namespace {

double logOddsOf(double chance)
{
    const double bounded = std::clamp(chance, 1e-3, 1 - 1e-3);
    return std::log(bounded / (1 - bounded));
}

std::uint64_t tileSumOf(const Board& board)
{
    std::uint64_t sum = 0;
    for (const Tile tile : board.tiles())
        sum += std::min(tile.value(), (UINT64_MAX - sum) / 2);
    return sum;
}

/// The tiles beyond the fewest that would have the same sum, as a share of the cells.
double clutterOf(const Board& board)
{
    const int cells = board.size().cellCount();
    return static_cast<double>(cells - board.emptyCount() - std::popcount(tileSumOf(board))) / cells;
}

/// How much of some good a player gives up, as a share of what random moves would. Being a ratio, it does not betray
/// how far the game went, as a plain mean would: a chance that knew the end would teach nothing.
class ShareGivenUp {
public:
    /// It starts from a few moves' worth of a middling player, so that a very short game is not taken at its word.
    explicit ShareGivenUp(double usualStake) : m_byPlayer(5 * usualStake), m_byChance(10 * usualStake) {}

    void add(const MoveValues& values, Direction played)
    {
        const double best = std::ranges::max(values).value_or(0);
        const auto legal = static_cast<double>(legalMoveCount(values));
        for (const std::optional<double> value : values)
            m_byChance += (best - value.value_or(best)) / legal;
        m_byPlayer += best - values[indexOf(played)].value_or(best);
    }

    double measure() const { return 2 * std::min(m_byPlayer / m_byChance, 1.5) - 1; }

private:
    double m_byPlayer;
    double m_byChance;
};

/// By the outlook and by plain counts, which are far quicker to work out than a review.
std::array<double, 6> styleIn(const Game& game, const Evaluator& outlook, const std::stop_token& stop)
{
    enum Good : std::uint8_t { Outlook, OutlookOdds, Room, RoomNext, GoodCount };
    std::array<ShareGivenUp, GoodCount> givenUp{ShareGivenUp(0.005), ShareGivenUp(0.04), ShareGivenUp(0.3),
                                                ShareGivenUp(0.5)};
    double moves = 10;
    double clutter = 0.3 * moves;
    double cornered = 0.5 * moves;
    forEachMove(game, [&](std::size_t move, const Board& before, const Board& /*after*/) {
        if (stop.stop_requested())
            return;
        std::array<MoveValues, GoodCount> values;
        for (const Direction direction : allDirections) {
            if (const Slid slid = slide(before, direction); slid.moved) {
                const Traits traits = traitsOf(slid.board);
                const double promise = outlook(slid.board);
                values[Outlook][indexOf(direction)] = promise;
                values[OutlookOdds][indexOf(direction)] = logOddsOf(promise);
                values[Room][indexOf(direction)] = traits.emptyCells;
                values[RoomNext][indexOf(direction)] = traits.emptyCells + traits.pairs;
            }
        }
        for (std::size_t good = 0; good < GoodCount; ++good)
            givenUp[good].add(values[good], game.turns()[move].direction);
        ++moves;
        clutter += clutterOf(before);
        cornered += topIsInCorner(before) ? 1 : 0;
    });
    return {givenUp[Outlook].measure(),
            givenUp[OutlookOdds].measure(),
            givenUp[Room].measure(),
            givenUp[RoomNext].measure(),
            10 * std::clamp(clutter / moves, 0.1, 0.55) - 4,
            2 * cornered / moves - 1};
}

/// The fewest slides that would build a tile above `top` if no new tile came, or `most` + 1.
int slidesToExceed(Tile top, const Board& board, int most)
{
    int fewest = most + 1;
    for (const Direction direction : allDirections) {
        const Slid slid = slide(board, direction);
        if (slid.board.topTile() > top)
            return 1;
        if (fewest > 2 && slid.board.emptyCount() > board.emptyCount())
            fewest = std::min(fewest, 1 + slidesToExceed(top, slid.board, most - 1));
    }
    return fewest;
}

/// Each is held within what the model was fitted on.
std::array<double, 5> prospectsOf(const Board& board, const Rules& rules, const Evaluator& outlook)
{
    constexpr int mostSlides = 4;
    // A few small tiles are always left over.
    constexpr double leftOver = 24;
    const Tile top = board.topTile();
    const double lacking = 2 * static_cast<double>(top.value()) - static_cast<double>(tileSumOf(board));
    const double movesLeft = std::max(lacking + leftOver, 0.0) / (rules.spawnCount * (2 + rules.foursPercent / 50.0));
    const int slidesLeft = lacking > 0 ? mostSlides + 1 : slidesToExceed(top, board, mostSlides);
    return {logOddsOf(bestSlideValue(board, outlook)) / 3, std::min(std::log(movesLeft + 4), 9.0) / 2 - 2,
            slidesLeft > mostSlides ? 0 : 1 / std::sqrt(slidesLeft),
            2 * std::clamp(top.rank() / std::sqrt(rules.size.cellCount()), 1.0, 3.6) - 4,
            4 * std::min(clutterOf(board), 0.7) - 1.5};
}

float dot(std::span<const float> one, std::span<const float> other)
{
    return std::inner_product(one.begin(), one.end(), other.begin(), 0.F);
}

} // namespace

void forEachMeasures(const Coach& coach, const Game& game, const std::function<void(const ChanceMeasures&)>& use,
                     const std::stop_token& stop)
{
    const Rules& rules = game.rules();
    const Evaluator outlook = outlookEvaluator(coach.outlookNetwork(rules), rules);
    const auto toFloat = [](double measure) { return static_cast<float>(measure); };
    ChanceMeasures measures{1, toFloat(std::log(std::clamp(rules.size.cellCount(), 6, 25) / 16.0)),
                            toFloat(std::log(rules.spawnCount))};
    const auto ofBoard = std::ranges::transform(styleIn(game, outlook, stop), measures.begin() + 3, toFloat).out;
    forEachMove(game, [&](std::size_t /*move*/, const Board& before, const Board& /*after*/) {
        if (stop.stop_requested())
            return;
        std::ranges::transform(prospectsOf(before, rules, outlook), ofBoard, toFloat);
        use(measures);
    });
}

ChanceModel::Hidden ChanceModel::hiddenOf(const ChanceMeasures& measures) const
{
    Hidden hidden{};
    std::ranges::transform(toHidden, hidden.begin(), [&](const ChanceMeasures& weights) {
        return static_cast<float>(std::tanh(double{dot(weights, measures)}));
    });
    return hidden;
}

float ChanceModel::chanceOf(const ChanceMeasures& measures, const Hidden& hidden) const
{
    return OutlookNetwork::chanceOf(dot(direct, measures) + dot(fromHidden, hidden));
}

std::vector<float> chancesOf(const Coach& coach, const Game& game, const std::stop_token& stop)
{
    const ChanceModel& model = coach.outlookNetwork(game.rules()) ? classicChances : otherChances;
    std::vector<float> chances;
    chances.reserve(game.moveCount());
    const auto add = [&](const ChanceMeasures& measures) {
        chances.push_back(model.chanceOf(measures, model.hiddenOf(measures)));
    };
    forEachMeasures(coach, game, add, stop);
    return chances;
}

} // namespace twenty48::coach
