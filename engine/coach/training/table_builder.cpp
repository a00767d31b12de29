#include "engine/coach/training/table_builder.h"

#include "engine/coach/endgame/endgame_solver.h"
#include "engine/coach/support/data_file.h"

#include <algorithm>
#include <cmath>

namespace twenty48::coach {
namespace {

/// Every tile of the block is given a rank from 8 up, and no other tile has one.
std::uint64_t blockCells(Bitboard board)
{
    return board.bits >> 3 & Bitboard::lowBitOfEachCell;
}

bool holdsBlock(Bitboard board)
{
    const std::uint64_t cells = blockCells(board);
    return cells == 0x00010111 || cells == 0x00110111 || cells == 0x01110111;
}

struct Visit {
    Bitboard key;
    /// The chance that one attempt at the endgame meets this afterstate.
    float share;
};

using Visits = std::map<int, std::vector<Visit>>;

/// An endgame begins with what the last merges left over: a few small tiles, in any place.
void addEntries(const EndgameTable& solved, int sum, HashMap<Visit>& visits)
{
    constexpr int largestEntrySum = 56;
    constexpr float entryLayers = 20;
    if (sum > largestEntrySum)
        return;
    const EndgameTable::Layer& layer = solved.layers.at(sum);
    const std::vector<std::uint64_t> keys = layer.keys.all();
    std::vector<float> weights;
    float total = 0;
    for (std::size_t index = 0; index < keys.size(); ++index) {
        // Fewer tiles are likelier, and so are those near the walls, where play has pushed them.
        const Bitboard board = solved.endgame.boardOf(keys[index]);
        const int remoteness = std::popcount(board.occupied()) + 2 * std::popcount(board.occupied() >> 48);
        total += weights.emplace_back(std::ldexp(layer.chances[index], -remoteness));
    }
    for (std::size_t index = 0; index < keys.size() && total > 0; ++index)
        visits[solved.endgame.boardOf(keys[index])].share += weights[index] / total / entryLayers;
}

/// Of the moves that are all but best, always the first, which keeps play among fewer boards.
std::optional<Bitboard> usualAfterstate(const EndgameTable& solved, Bitboard board)
{
    constexpr double slack = 1e-6;
    const MoveValues chances = solved.chancesFrom(board);
    const double best = std::ranges::max(chances).value_or(0);
    if (best <= 0)
        return std::nullopt;
    const auto usual = std::ranges::find_if(chances, [&](auto chance) { return chance >= best - slack; });
    return solved.endgame.slides(board).boards[usual - chances.begin()];
}

/// Follows best play forward from the entries, a layer at a time.
Visits visitsOf(const EndgameTable& solved)
{
    constexpr float rarest = 2e-8F;
    const Endgame& endgame = solved.endgame;
    std::map<int, HashMap<Visit>> arriving;
    Visits visits;
    for (const auto& [sum, layer] : solved.layers) {
        addEntries(solved, sum, arriving[sum]);
        std::vector<Visit>& here = visits[sum];
        std::ranges::copy_if(arriving.extract(sum).mapped().entries(), std::back_inserter(here),
                             [](Visit visit) { return visit.share >= rarest; });
        std::ranges::sort(here, {}, &Visit::key);
        for (const Tile tile : {tileTwo, tileFour}) {
            HashMap<Visit>& next = arriving[sum + static_cast<int>(tile.value())];
            for (const auto [board, share] : here) {
                const std::uint64_t empties = endgame.empties(board);
                if (endgame.isWon(board) || empties == 0)
                    continue;
                const float each = share * endgame.chanceOf(tile) / static_cast<float>(std::popcount(empties));
                for (std::uint64_t rest = empties; rest != 0; rest &= rest - 1) {
                    if (const auto usual = usualAfterstate(solved, {board.bits | lowestBit(rest) * tile.rank()}))
                        next[*usual].share += each;
                }
            }
        }
    }
    return visits;
}

/// With room for the chances, but none filled in.
EndgameTable boardsMet(const Endgame& endgame, const Visits& visits, float leastShare)
{
    EndgameTable table{endgame};
    for (const auto& [sum, layer] : visits) {
        std::vector<std::uint64_t> keys;
        for (const auto [board, share] : layer) {
            if (share >= leastShare)
                keys.push_back(endgame.keyOf(board));
        }
        if (!keys.empty())
            table.layers[sum] = {SortedKeys(keys), std::vector<float>(keys.size())};
    }
    return table;
}

/// As a share of the sequel's best, so that the chances stay near 1, where a file keeps most of their digits.
std::function<float(Bitboard won)> chanceInSequel(const TablePlan& plan)
{
    const ShippedEndgame& next = *std::ranges::find(shippedEndgames(), plan.subject.sequel, &ShippedEndgame::name);
    EndgameTable table = *solveEndgame({next.endgame, openingsOf(next.endgame), next.pruning, plan.threads});
    table.layers.erase(table.layers.upper_bound(plan.subject.pruning.overshoot), table.layers.end());
    float best = 0;
    for (const auto& [sum, layer] : table.layers)
        best = std::max(best, layer.chances.empty() ? 0 : std::ranges::max(layer.chances));
    return [table = std::move(table), best, walls = next.endgame.layouts.front().walls()](Bitboard won) {
        return table.chanceOf({won.bits | walls.bits}).value_or(0) / best;
    };
}

EndgameTable wholeTableOf(const TablePlan& plan, const SolveProgress& progress)
{
    const Endgame& endgame = plan.subject.endgame;
    if (plan.checkpoint && std::filesystem::exists(*plan.checkpoint))
        return EndgameTable::load(*plan.checkpoint, endgame);
    if (plan.checkpoint)
        checkWritable(*plan.checkpoint);
    EndgameJob job{endgame, openingsOf(endgame), plan.subject.pruning, plan.threads};
    constexpr int sumOfTenMoves = 22;
    Handover handover(endgame, plan.subject.pruning.overshoot + sumOfTenMoves);
    if (!plan.subject.sequel.empty())
        job.winValue = chanceInSequel(plan);
    else if (endgame.freeCells() > 10) // With fewer, the goal tile sets off merges that leave no second row to hold.
        job.winValue = [&](Bitboard won) { return std::max(handover.valueOf(won), 0.F); };
    EndgameTable table = *solveEndgame(job, progress);
    // As the checkpoint will, so that a table packed from it comes out the same.
    table.roundAsInFile();
    if (plan.checkpoint)
        table.save(*plan.checkpoint);
    return table;
}

} // namespace

float Handover::valueOf(Bitboard won)
{
    // Finishing sooner is worth this much for each point of small tiles, which only breaks ties.
    constexpr float clutterCost = 1e-5F;
    // The walls' values decide how far the goal tile merges along the second row, so each case counts alike.
    // Their last digit is the goal tile's rank.
    constexpr std::array<std::uint64_t, 2> besideOneWall{0x0ff, 0x088};
    constexpr std::array<std::uint64_t, 2> besideTwoWalls{0x8f8, 0x898};
    const std::uint64_t goal =
        lowestBit(won.cellsOfRank(m_endgame.goal.rank()) & m_endgame.layouts.front().goalCells());
    const Bitboard small{won.bits & ~wallsOn(won).bits & ~(goal * 15)};
    float total = 0;
    for (const std::uint64_t row : m_endgame.freeCells() == 12 ? besideOneWall : besideTwoWalls)
        total += chanceOfHolding({small.bits | 0x0fff | row >> 4 << 16 | goal * (row & 15)}, small.tileSum());
    return total / 2 - clutterCost * static_cast<float>(small.tileSum());
}

float Handover::chanceOfHolding(Bitboard afterstate, int smallSum)
{
    constexpr float safeEnough = 1 - 2e-5F;
    if (smallSum >= m_safeSum)
        return 1;
    if (const Held& held = m_known.find(afterstate); held.key == afterstate)
        return held.chance;
    const std::uint64_t empties = m_endgame.empties(afterstate);
    float total = 0;
    for (std::uint64_t rest = empties; rest != 0; rest &= rest - 1) {
        for (const Tile tile : {tileTwo, tileFour}) {
            const Bitboard board{afterstate.bits | lowestBit(rest) * tile.rank()};
            float best = 0;
            for (const Bitboard next : m_endgame.slides(board).boards) {
                if (best < safeEnough && next != board && holdsBlock(next))
                    best = std::max(best, chanceOfHolding(next, smallSum + static_cast<int>(tile.value())));
            }
            total += m_endgame.chanceOf(tile) * best;
        }
    }
    return m_known[afterstate].chance = total / static_cast<float>(std::popcount(empties));
}

/// 1. Find how often best play meets each afterstate.
/// 2. Bisect for the rarest share that the file has room for.
/// 3. Copy the chances of the afterstates that are met at least that often.
EndgameTable packTable(const EndgameTable& solved, std::size_t maxBytes)
{
    if (const std::size_t least = EndgameTable{solved.endgame}.fileBytes(); least > maxBytes)
        throw DataFileError("even an empty table takes " + std::to_string(least) + " bytes");
    const Visits visits = visitsOf(solved);

    float tooRare = 1e-9F;
    float fits = 4;
    while (fits > 1.005F * tooRare) {
        const float middle = std::sqrt(tooRare * fits);
        (boardsMet(solved.endgame, visits, middle).fileBytes() <= maxBytes ? fits : tooRare) = middle;
    }

    EndgameTable packed = boardsMet(solved.endgame, visits, fits);
    for (auto& [sum, layer] : packed.layers) {
        std::ranges::transform(layer.keys.all(), layer.chances.begin(),
                               [&](std::uint64_t key) { return *solved.chanceOf(solved.endgame.boardOf(key)); });
    }
    return packed;
}

TableCounts buildTable(const TablePlan& plan, const SolveProgress& progress)
{
    checkWritable(plan.out);
    const EndgameTable whole = wholeTableOf(plan, progress);
    const EndgameTable packed = packTable(whole, plan.subject.bytes);
    packed.save(plan.out);
    return {whole.boardCount(), packed.boardCount()};
}

} // namespace twenty48::coach
