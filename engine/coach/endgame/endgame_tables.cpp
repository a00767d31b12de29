#include "engine/coach/endgame/endgame_tables.h"

#include "engine/coach/endgame/endgame_table.h"
#include "engine/coach/support/hash_map.h"
#include "engine/coach/support/machine.h"
#include "engine/input_error.h"

#include <algorithm>
#include <cmath>
#include <utility>

namespace twenty48::coach {
namespace {

/// That bars one direction for good, and more than halves the boards that play can reach.
bool hasRowOfWalls(const Endgame& endgame)
{
    return endgame.layouts.size() == 1 &&
           std::ranges::any_of(Grid<4, 4>::symmetries(endgame.layouts.front().walls()),
                               [](Bitboard walls) { return (walls.bits & 0xffff) == 0xffff; });
}

/// The smaller the table, the more can be afforded.
Pruning usualPruning(const Endgame& endgame)
{
    // A goal that lands in the wrong cell can be built a second time, but from 512 up that all but never succeeds.
    const auto goal = static_cast<int>(endgame.goal.value());
    const int secondGoal = goal <= 256 ? goal : 0;
    if (endgame.freeCells() <= 9)
        return {.smallTileSum = 160, .overshoot = std::min(goal, 256) + 96, .pairs = 2};
    if (endgame.freeCells() > 10)
        return {.smallTileSum = 110, .overshoot = 56};
    return {.smallTileSum = hasRowOfWalls(endgame) ? 160 : 128,
            .overshoot = secondGoal + (secondGoal > 0 ? 64 : 128),
            .pairs = 2};
}

constexpr int wideningStep = 48;

/// Wide enough to leave `board` room for play. It grows in steps, so that boards which are alike share a table.
Pruning pruningAround(const Endgame& endgame, Bitboard board)
{
    constexpr int room = 24;
    const Pruning needed = Pruning::tightestFor(endgame, board);
    Pruning pruning = usualPruning(endgame);
    while (pruning.smallTileSum < needed.smallTileSum + room)
        pruning.smallTileSum += wideningStep;
    while (pruning.overshoot < needed.overshoot + room)
        pruning.overshoot += wideningStep;
    pruning.pairs = std::max(pruning.pairs, needed.pairs);
    for (const Bitboard afterstate : endgame.slides(board).boards) {
        if (endgame.allows(board, afterstate))
            pruning.pairs = std::max(pruning.pairs, Pruning::tightestFor(endgame, afterstate).pairs);
    }
    return pruning;
}

std::optional<Pruning> pruningFor(const Formation& formation, const Board& board)
{
    if (formation.freeCells() <= EndgamePlan::mostExactCells)
        return std::nullopt;
    return pruningAround(formation.endgame(), formation.viewOf(board));
}

/// Counts the boards with an empty cell that a pruning keeps, from a sum up, by the number of tiles of each rank.
struct KeptBoards {
    const Pruning& pruning;
    int leastSum;
    int largestSum;

    double count(int rank, int cells, int sum, int pairs) const
    {
        if (sum + (1 << rank) > largestSum || cells == 1)
            return sum >= leastSum ? 1 : 0;
        const bool isSmall = rank <= Pruning::largestSmallRank;
        double boards = 0;
        double ways = 1;
        for (int tiles = 0; tiles < cells; ++tiles) {
            const int newSum = sum + (tiles << rank);
            const int newPairs = pairs + (isSmall ? 0 : std::max(tiles - 1, 0));
            if (newSum > largestSum || (isSmall && newSum > pruning.smallTileSum) || newPairs > pruning.pairs)
                break;
            boards += ways * count(rank + 1, cells - tiles, newSum, newPairs);
            ways = ways * (cells - tiles) / (tiles + 1);
        }
        return boards;
    }
};

/// By half the sum, the ways to fill that many cells: the bits of the solver's sets.
std::vector<double> layerBits(int cells, int largestSum)
{
    std::vector<double> ways(largestSum / 2 + 1);
    ways[0] = 1;
    for (int cell = 0; cell < cells; ++cell) {
        for (std::size_t half = ways.size() - 1; half > 0; --half) {
            for (std::size_t tile = 1; tile <= half; tile *= 2)
                ways[half] += ways[half - tile];
        }
    }
    return ways;
}

/// The share of the kept boards that play can reach.
double reachableShare(const Endgame& endgame)
{
    // Fewer boards can be reached once the walls have slid.
    const double layouts = 1 + 0.45 * static_cast<double>(endgame.layouts.size() - 1);
    return (endgame.freeCells() <= 10 ? 0.19 : 0.15) * (hasRowOfWalls(endgame) ? 0.4 : layouts);
}

/// The constants are fitted to `coach_bench endgames`.
EndgameCost costOf(const Endgame& endgame, const std::optional<Pruning>& pruning, int leastSum)
{
    constexpr double bytesForBoard = 3.5;
    constexpr double secondsForBoard = 0.3e-6;
    constexpr double secondsForBit = 0.1e-9;
    const int cells = endgame.freeCells();
    if (!pruning) {
        const double boards = std::pow(6.5, cells);
        return {boards, boards * bytesForBoard, boards * secondsForBoard};
    }
    const int largestSum = largestSumAfter(endgame, pruning, leastSum);
    const double boards = reachableShare(endgame) * KeptBoards{*pruning, leastSum, largestSum}.count(1, cells, 0, 0);
    const double bits =
        std::ranges::max(layerBits(cells, largestSum + 4)) * static_cast<double>(endgame.layouts.size());
    if (bits > static_cast<double>(mostBoardsOfOneSum)) {
        throw InputError(Phrase("Input", "a table of %1 free cells to %2 has more boards than the solver can number"),
                         {std::to_string(cells), std::to_string(endgame.goal.value())});
    }
    const double layers = (largestSum - leastSum) / 2.0;
    return {boards, boards * bytesForBoard + bits / 2, boards * secondsForBoard + layers * bits * secondsForBit};
}

/// Values the afterstates that a whole table lacks, by searching down to those that it holds.
///  - One that the solver never reached, or did not keep, gets, to the bit, the solver's chance.
///  - One that was pruned is searched for a few moves, so that a bad move still shows what chance it leaves.
class GapSearch {
public:
    GapSearch(const PagedTable& table, const std::optional<Pruning>& pruning) : m_table(table), m_pruning(pruning) {}

    float chanceOf(Bitboard afterstate) { return valueOf(afterstate, usualGrace); }
    /// The gap was too wide, and the chances are worthless.
    bool gaveUp() const { return m_searched > mostSearched; }

private:
    static constexpr std::size_t mostSearched = 20'000;
    static constexpr int usualGrace = 3;

    struct Seen {
        Bitboard key;
        float chance;
    };

    /// `grace` is how many more pruned afterstates a line may pass through.
    float valueOf(Bitboard afterstate, int grace)
    {
        const Endgame& endgame = m_table.endgame();
        if (m_pruning && !m_pruning->keeps(endgame, afterstate)) {
            if (grace == 0)
                return 0;
            return endgame.isWon(afterstate) ? 1 : meanOverTiles(afterstate, grace - 1);
        }
        if (endgame.isWon(afterstate))
            return 1;
        if (const Seen seen = m_seen.find(afterstate); seen.key == afterstate)
            return seen.chance;
        const std::optional<float> stored = m_table.chanceOf(afterstate);
        const float chance = stored ? *stored : meanOverTiles(afterstate, 0);
        m_seen[afterstate].chance = chance;
        return chance;
    }

    float meanOverTiles(Bitboard afterstate, int grace)
    {
        if (++m_searched > mostSearched)
            return 0;
        const Endgame& endgame = m_table.endgame();
        const std::uint64_t empties = endgame.empties(afterstate);
        float chance = 0;
        // In the solver's order, so that it rounds alike.
        for (const Tile tile : {tileTwo, tileFour}) {
            float total = 0;
            for (std::uint64_t rest = empties; rest != 0; rest &= rest - 1) {
                const Bitboard board{afterstate.bits | lowestBit(rest) * tile.rank()};
                float best = 0;
                for (const Bitboard next : endgame.slides(board).boards)
                    best = endgame.allows(board, next) ? std::max(best, valueOf(next, grace)) : best;
                total += best;
            }
            chance += endgame.chanceOf(tile) * total / static_cast<float>(std::popcount(empties));
        }
        return chance;
    }

    const PagedTable& m_table;
    const std::optional<Pruning>& m_pruning;
    /// Of the afterstates that are kept.
    HashMap<Seen> m_seen;
    std::size_t m_searched = 0;
};

/// What was solved, and how.
std::string tableNameOf(const Formation& formation, const std::optional<Pruning>& pruning)
{
    std::string name = formation.key();
    if (pruning) {
        for (const int limit : {pruning->smallTileSum, pruning->overshoot, pruning->pairs})
            name += '-' + std::to_string(limit);
    }
    return name;
}

std::optional<EndgameTable> solvedTable(const EndgamePlan& plan, unsigned threads, const SolveProgress& progress,
                                        const std::stop_token& stop)
{
    const Endgame& endgame = plan.formation.endgame();
    EndgameJob job{endgame, plan.isWhole ? openingsOf(endgame) : std::vector<Bitboard>(), plan.pruning, threads};
    job.isThinned = true;
    for (const Direction move : allDirections) {
        if (plan.formation.allows(plan.board, move))
            job.starts.push_back(plan.formation.viewAfter(plan.board, move));
    }
    // A pruned start would give the boards before it other chances than they have in any other table.
    std::erase_if(job.starts, [&](Bitboard start) { return plan.pruning && !plan.pruning->keeps(endgame, start); });
    return solveEndgame(job, progress, stop);
}

} // namespace

double EndgameCost::secondsHere() const
{
    constexpr double serialShare = 0.15;
    return seconds * (serialShare + (1 - serialShare) / coreCount());
}

bool SolvedEndgame::hasRoomFor(const Formation& formation, const Board& board) const
{
    if (!pruning)
        return true;
    // These tables have no room for a second goal, which matters once the first could land in the wrong cell.
    if (formation.freeCells() > 10 &&
        std::cmp_greater(Endgame::sumOf(formation.viewOf(board)), formation.goal().value()))
        return false;
    const Pruning wanted = pruningAround(endgame(), formation.viewOf(board));
    return wanted.smallTileSum <= pruning->smallTileSum && wanted.overshoot <= pruning->overshoot &&
           wanted.pairs <= pruning->pairs;
}

EndgamePlan::EndgamePlan(Formation planned, const Board& start, double mostBytes)
    : formation(std::move(planned)), board(start)
{
    const Endgame& endgame = formation.endgame();
    const std::string cells = std::to_string(endgame.freeCells());
    if (endgame.freeCells() > mostFreeCells) {
        throw InputError(Phrase("Input", "the walls leave %1 free cells, and a table can have at most %2"),
                         {cells, std::to_string(mostFreeCells)});
    }
    const Bitboard view = formation.viewOf(board);
    pruning = pruningFor(formation, board);
    cost = costOf(endgame, pruning, Endgame::sumOf(view));
    if (cost.bytes > mostBytes) {
        const auto gigabytes = [](double tenths) {
            return std::to_string(std::llround(tenths) / 10) + '.' + std::to_string(std::llround(tenths) % 10);
        };
        throw InputError(
            Phrase("Input", "a table of %1 free cells to %2 would take about %3 GB of memory, and the limit is %4 GB"),
            {cells, std::to_string(endgame.goal.value()), gigabytes(std::ceil(cost.bytes / 1e8)),
             gigabytes(std::floor(mostBytes / 1e8))});
    }
    // The whole table serves every later board too, which is worth a few seconds, or twice the time.
    constexpr double fewBoards = 100e6;
    const EndgameCost whole = costOf(endgame, pruning, 0);
    const bool followsOpenings = Endgame::sumOf(view) < largestSumAfter(endgame, {}, 0);
    isWhole = followsOpenings && (!pruning || pruning == usualPruning(endgame)) && whole.bytes <= mostBytes &&
              whole.boards <= std::max(fewBoards, 2 * cost.boards);
    cost = isWhole ? whole : cost;
}

std::optional<EndgamePlan> EndgamePlan::ifSolvable(const Formation& formation, const Board& start)
{
    try {
        return EndgamePlan(formation, start);
    } catch (const InputError&) {
        return std::nullopt;
    }
}

std::optional<MoveValues> SolvedEndgame::chancesFrom(const Formation& formation, const Board& board) const
{
    if (formation.endgame() != endgame() || !formation.isOn(board))
        return std::nullopt;
    GapSearch search(*table, pruning);
    MoveValues chances;
    try {
        for (const Direction move : allDirections) {
            if (formation.allows(board, move))
                chances[indexOf(move)] = search.chanceOf(formation.viewAfter(board, move));
        }
    } catch (const DataFileError&) {
        return std::nullopt;
    }
    const bool hasNoWayBack =
        pruning && !pruning->keeps(endgame(), formation.viewOf(board)) && std::ranges::max(chances) == 0.0;
    return search.gaveUp() || hasNoWayBack ? std::nullopt : std::optional(chances);
}

std::optional<Board> SolvedEndgame::randomBoard(const Formation& formation, Random& random) const
{
    constexpr int tries = 20;
    try {
        for (int tried = 0; tried < tries; ++tried) {
            const auto afterstate = table->randomAfterstate(static_cast<int>(formation.goal().value()) / 2, random);
            if (!afterstate)
                break;
            Board board = formation.boardOf(*afterstate);
            const Rules rules{.size = board.size(), .foursPercent = endgame().foursPercent};
            const Spawns spawns = dealSpawns(board, rules, Seed{random.next()}, 1);
            if (spawns.count() > 0)
                board[spawns[0].at] = spawns[0].tile;
            const std::optional<MoveValues> chances = chancesFrom(formation, board);
            if (chances && std::ranges::max(*chances) > 0.0 && hasRoomFor(formation, board))
                return board;
        }
    } catch (const DataFileError&) {
        return std::nullopt;
    }
    return std::nullopt;
}

EndgameTables::EndgameTables(const std::optional<std::filesystem::path>& cacheFolder, std::uintmax_t cap)
{
    if (cacheFolder)
        m_files.emplace(*cacheFolder, "endgame", CacheFolder::Cap{.bytes = cap});
}

void EndgameTables::clearCache() const
{
    const std::lock_guard lock(m_mutex);
    m_latest.reset();
    if (m_files)
        m_files->clear();
}

std::shared_ptr<const SolvedEndgame> EndgameTables::open(const Formation& formation,
                                                         const std::optional<Pruning>& pruning) const
{
    if (!m_files)
        return nullptr;
    const std::string name = tableNameOf(formation, pruning);
    try {
        auto table = std::make_shared<const PagedTable>(formation.endgame(), m_files->pathOf(name), name);
        m_files->noteUse(m_files->pathOf(name));
        return std::make_shared<const SolvedEndgame>(SolvedEndgame{std::move(table), pruning});
    } catch (const DataFileError&) {
        return nullptr;
    }
}

std::shared_ptr<const SolvedEndgame> EndgameTables::load(const EndgamePlan& plan) const
{
    std::shared_ptr<const SolvedEndgame> solved = open(plan.formation, plan.pruning);
    return solved && solved->chancesFrom(plan.formation, plan.board) ? solved : nullptr;
}

std::optional<MoveValues> EndgameTables::cachedChances(const Formation& formation, const Board& board) const
{
    std::optional<Pruning> pruning = pruningFor(formation, board);
    const std::lock_guard lock(m_mutex);
    // Failing the board's own table, a wider one may have been solved from a more crowded board.
    for (int tries = pruning ? 2 : 1; tries > 0; --tries) {
        if (m_latest && m_latest->pruning == pruning) {
            if (const std::optional<MoveValues> chances = m_latest->chancesFrom(formation, board))
                return chances;
        }
        if (std::shared_ptr<const SolvedEndgame> solved = open(formation, pruning)) {
            m_latest = std::move(solved);
            return m_latest->chancesFrom(formation, board);
        }
        if (pruning)
            pruning->smallTileSum += wideningStep;
    }
    return std::nullopt;
}

EndgameTables::Found EndgameTables::obtain(const EndgamePlan& plan, unsigned threads, const SolveProgress& progress,
                                           const std::stop_token& stop) const
{
    if (std::shared_ptr<const SolvedEndgame> cached = load(plan))
        return {std::move(cached), true};
    std::optional<EndgameTable> table = solvedTable(plan, threads, progress, stop);
    Found found;
    try {
        if (table && m_files) {
            const std::string name = tableNameOf(plan.formation, plan.pruning);
            m_files->prepareFor(m_files->pathOf(name));
            PagedTable::save(*table, m_files->pathOf(name), name);
            found.solved = load(plan);
        }
    } catch (const DataFileError& error) {
        found.cacheFault = error.what();
    }
    if (table && !found.solved)
        found.solved = std::make_shared<const SolvedEndgame>(
            SolvedEndgame{std::make_shared<const PagedTable>(std::move(*table)), plan.pruning});
    return found;
}

} // namespace twenty48::coach
