#include "engine/coach/search/board_search.h"

#include "engine/move.h"
#include "engine/random.h"

#include <algorithm>

namespace twenty48::coach {
namespace {

class BoardSearch {
public:
    BoardSearch(const Rules& rules, const Evaluator& evaluate, std::size_t boards, const std::stop_token& stop)
        : m_rules(rules), m_evaluate(evaluate), m_budget(boards), m_stop(stop)
    {
    }

    MoveValues run(const Board& board)
    {
        constexpr int maxPlies = 8;
        MoveValues values = valuesAt(board, 1);
        std::size_t lastCost = m_valued;
        // A ply costs several times the one before, and one that is cut short is wasted.
        for (int plies = 2; plies <= maxPlies && m_valued + 6 * lastCost < m_budget; ++plies) {
            const std::size_t before = m_valued;
            const MoveValues deeper = valuesAt(board, plies);
            if (mustEnd())
                break;
            values = deeper;
            lastCost = m_valued - before;
        }
        return values;
    }

private:
    bool mustEnd() const { return m_valued > m_budget || m_stop.stop_requested(); }

    MoveValues valuesAt(const Board& board, int plies)
    {
        return valuesOfSlides(board, [&](const Slid& slid) { return expect(slid.board, plies - 1); });
    }

    double expect(const Board& slid, int plies)
    {
        constexpr int sampledCells = 6;
        if (plies == 0) {
            ++m_valued;
            return m_evaluate(slid);
        }
        double mean = 0;
        for (const Outcome& outcome : outcomesOf(slid, m_rules, sampledCells)) {
            if (mustEnd())
                break;
            mean += outcome.chance * std::ranges::max(valuesAt(outcome.board, plies)).value_or(0);
        }
        return mean;
    }

    const Rules& m_rules;
    const Evaluator& m_evaluate;
    std::size_t m_budget;
    const std::stop_token& m_stop;
    std::size_t m_valued = 0;
};

double survivalFor(int moves, const Board& afterstate, const Rules& rules)
{
    constexpr int samples = 24;
    // Only a full board can be stuck.
    if (afterstate.emptyCount() > moves * rules.spawnCount || moves == 0)
        return 1;
    double death = 0;
    for (const Outcome& outcome : outcomesOf(afterstate, rules, samples)) {
        double best = 0;
        for (std::size_t move = 0; move < allDirections.size() && best < 1; ++move) {
            if (const Slid next = slide(outcome.board, allDirections[move]); next.moved)
                best = std::max(best, survivalFor(moves - 1, next.board, rules));
        }
        death += outcome.chance * (1 - best);
    }
    return std::max(1 - death, 0.0);
}

} // namespace

MoveValues searchBoard(const Board& board, const Rules& rules, const Evaluator& evaluate, std::size_t boards,
                       const std::stop_token& stop)
{
    return BoardSearch(rules, evaluate, boards, stop).run(board);
}

double bestSlideValue(const Board& board, const Evaluator& evaluate)
{
    return std::ranges::max(valuesOfSlides(board, [&](const Slid& slid) { return evaluate(slid.board); })).value_or(0);
}

std::vector<Outcome> outcomesOf(const Board& slid, const Rules& rules, int maxCells)
{
    std::array<int, Size::maxCells> empties{};
    int free = 0;
    std::uint64_t fingerprint = 0;
    for (int index = 0; index < slid.size().cellCount(); ++index) {
        fingerprint = fingerprint * 67 + static_cast<std::uint64_t>(slid.tiles()[index].rank());
        if (slid.tiles()[index].isEmpty())
            empties[free++] = index;
    }
    const int tiles = std::min(free, rules.spawnCount);
    std::vector<Outcome> outcomes;
    outcomes.reserve(2 * static_cast<std::size_t>(std::min(free, maxCells)));
    if (tiles == 1 && free <= maxCells) {
        for (int cell = 0; cell < free; ++cell) {
            for (const auto& [tile, percent] :
                 {std::pair{tileTwo, 100 - rules.foursPercent}, std::pair{tileFour, rules.foursPercent}}) {
                if (percent > 0)
                    outcomes.emplace_back(Outcome{slid, percent / (100.0 * free)}).board.tiles()[empties[cell]] = tile;
            }
        }
        return outcomes;
    }
    Random random(Seed{fingerprint});
    for (int sample = 0; sample < maxCells; ++sample) {
        Board& board = outcomes.emplace_back(Outcome{slid, 1.0 / maxCells}).board;
        for (int tile = 0; tile < tiles; ++tile) {
            std::swap(empties[tile], empties[tile + random.below(free - tile)]);
            board.tiles()[empties[tile]] = random.below(100) < rules.foursPercent ? tileFour : tileTwo;
        }
    }
    return outcomes;
}

double meanOverNewTiles(const Board& slid, const Rules& rules, const std::function<double(const Board&)>& value,
                        int maxCells)
{
    double mean = 0;
    for (const Outcome& outcome : outcomesOf(slid, rules, maxCells))
        mean += outcome.chance * value(outcome.board);
    return mean;
}

double survivalChance(const Board& afterstate, const Rules& rules)
{
    return survivalFor(rules.spawnCount == 1 ? 5 : 2, afterstate, rules);
}

Advice roughened(Advice advice, const Board& board, const Rules& rules)
{
    // A risk within five moves is only the least that a move costs, and a small one would pass for the whole price.
    constexpr double leastShownRisk = 0.03;
    advice.rough = true;
    if (!advice.move)
        return advice;
    const auto survivalAfter = [&](Direction move) { return survivalChance(slide(board, move).board, rules); };
    const double best = *advice.values[indexOf(*advice.move)];
    std::optional<double> bestSurvival;
    for (const Direction direction : allDirections) {
        std::optional<double>& value = advice.values[indexOf(direction)];
        Basis& basis = advice.bases[indexOf(direction)];
        basis = direction == advice.move ? Basis::Search : Basis::Nothing;
        if (!value || *value >= best * (1 - roughLossLimit))
            continue;
        if (!bestSurvival)
            bestSurvival = survivalAfter(*advice.move);
        const double shown = *bestSurvival > 0 ? 1 - survivalAfter(direction) / *bestSurvival : 0;
        value = std::max(*value, best * (1 - std::max<double>(shown, roughLossLimit)));
        basis = shown >= leastShownRisk && *value <= best * (1 - leastShownRisk) ? Basis::Search : basis;
    }
    return advice;
}

} // namespace twenty48::coach
