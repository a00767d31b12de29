#include "engine/coach/coach.h"

#include "engine/coach/endgame/endgame_tables.h"
#include "engine/coach/evaluation/data_files.h"
#include "engine/coach/evaluation/heuristic.h"
#include "engine/coach/evaluation/network.h"
#include "engine/coach/exact/solver.h"
#include "engine/coach/search/block_player.h"
#include "engine/coach/search/board_search.h"

#include <algorithm>
#include <atomic>
#include <cmath>
#include <utility>

namespace twenty48::coach {
namespace {

/// Sized to keep within each level's time: valuing a board takes time in proportion to its cells.
std::size_t heuristicBoards(Level level, Size size)
{
    constexpr std::array<std::size_t, 3> cells{0, 40'000, 600'000};
    return cells[static_cast<std::size_t>(level)] / static_cast<std::size_t>(size.cellCount());
}

Advice byHeuristic(const Board& board, const Rules& rules, std::size_t boards, const std::stop_token& stop)
{
    const MoveValues values = searchBoard(board, rules, heuristicValue, boards, stop);
    return {.move = bestOf(values), .values = values, .rough = true};
}

Advice exactAdvice(const MoveValues& values)
{
    return {.move = bestOf(values), .values = values, .exact = true};
}

} // namespace

/// The one place that decides which evaluator serves a board.
struct Coach::Parts {
    Parts(std::filesystem::path weightsFolder, std::optional<std::filesystem::path> cacheFolder)
        : files(std::move(weightsFolder)), endgames(cacheFolder), solver(std::move(cacheFolder))
    {
    }

    /// The sizes that need much memory take turns in it.
    void makeRoomFor(Size size)
    {
        const int cells = size.cellCount();
        if (cells < 8 || cells > 16 || cellsInUse == cells || cellsInUse.exchange(cells) == cells)
            return;
        files.keepOnly(size);
        if (cells > 9)
            solver.release();
    }

    std::optional<Advice> byNetwork(const Board& board, const Rules& rules, const Effort& effort,
                                    const std::stop_token& stop)
    {
        if (rules.spawnCount != 1)
            return std::nullopt;
        std::optional<NetworkView> view = summitViewOf(board);
        if (!view || !files.network(view->kind))
            view = networkViewOf(board);
        const std::shared_ptr<const Network> network = view ? files.network(view->kind) : nullptr;
        if (!network)
            return std::nullopt;
        const MoveValues values = turnedBack(searchWithNetwork(*network, view->board, rules.foursPercent, effort, stop),
                                             view->transposed ? transposeBit : 0);
        const bool asTrained = rules.foursPercent == Rules().foursPercent;
        return Advice{
            .move = bestOf(values), .values = values, .trained = true, .rough = !asTrained || !view->isCompetent()};
    }

    /// Nothing unless the block player knows the board.
    std::optional<MoveValues> blockValues(const Board& board, const Rules& rules, Level level,
                                          const std::stop_token& stop)
    {
        if (board.size() == Block::size) {
            const std::optional<Bitboard> familiar = downgraded(board, Tile::fromRank(Block::topRank));
            return familiar && suitsBlock(*familiar) ? searchForBlock(files, *familiar, rules.foursPercent, level, stop)
                                                     : std::nullopt;
        }
        const std::optional<NetworkView> view = networkViewOf(board);
        if (!view || view->kind != NetworkKind::ThreeByFour)
            return std::nullopt;
        const std::optional<MoveValues> values = searchThreeByFourTables(files, view->board, rules.foursPercent);
        return values ? std::optional(turnedBack(*values, view->transposed ? transposeBit : 0)) : std::nullopt;
    }

    /// The block player's move, with losses by it and by the main network.
    std::optional<Advice> forBlock(const Board& board, const Rules& rules, Level level, const std::stop_token& stop)
    {
        constexpr Effort forLosses{.minPlies = 2, .maxPlies = 3, .boards = 100, .margin = 0.003F, .dropsLosers = true};
        const std::optional<MoveValues> values =
            rules.spawnCount == 1 ? blockValues(board, rules, level, stop) : std::nullopt;
        const std::optional<Advice> advice = values ? byNetwork(board, rules, forLosses, stop) : std::nullopt;
        return advice ? std::optional(withSecondOpinion(*advice, *values)) : std::nullopt;
    }

    Advice estimate(const Board& board, const Rules& rules, Level level, const std::stop_token& stop)
    {
        std::optional<Advice> advice = level != Level::Fast ? forBlock(board, rules, level, stop) : std::nullopt;
        if (!advice)
            advice = byNetwork(board, rules, Effort::of(level, board.size()), stop);
        if (!advice)
            advice = byHeuristic(board, rules, heuristicBoards(level, board.size()), stop);
        // `fast` has no time to demonstrate anything, and nothing is graded by it.
        return advice->rough && level != Level::Fast ? roughened(*advice, board, rules) : *advice;
    }

    /// As `estimate` at the level of a hint, with more work for each pass, and every move searched to the full depth.
    Advice estimateDeeper(const Board& board, const Rules& rules, int pass, const std::stop_token& stop)
    {
        const auto factor = static_cast<std::size_t>(std::pow(6, pass));
        Effort effort = Effort::of(Level::Deep, board.size());
        effort.boards *= static_cast<float>(factor);
        effort.maxPlies += pass;
        effort.dropsLosers = false;
        std::optional<Advice> advice = byNetwork(board, rules, effort, stop);
        if (!advice)
            advice = byHeuristic(board, rules, heuristicBoards(hintLevel(rules), board.size()) * factor, stop);
        else if (const std::optional<MoveValues> values = blockValues(board, rules, Level::Deep, stop))
            advice = withSecondOpinion(*advice, *values);
        return advice->rough ? roughened(*advice, board, rules) : *advice;
    }

    DataFiles files;
    EndgameTables endgames;
    ExactSolver solver;
    std::atomic<int> cellsInUse = 0;
};

Coach::Coach(std::filesystem::path weightsFolder, std::optional<std::filesystem::path> cacheFolder)
    : m_parts(std::make_unique<Parts>(std::move(weightsFolder), std::move(cacheFolder)))
{
}

Coach::~Coach() = default;

Advice Coach::advise(const Board& board, const Rules& rules, Level level, const std::stop_token& stop) const
{
    m_parts->makeRoomFor(board.size());
    if (!m_parts->solver.canSolve(board, rules))
        return m_parts->estimate(board, rules, level, stop);
    const std::optional<MoveValues> values = m_parts->solver.solve(board, rules, {}, stop);
    return values ? exactAdvice(*values) : Advice{};
}

Advice Coach::adviseAtOnce(const Board& board, const Rules& rules, Level level, const std::stop_token& stop) const
{
    m_parts->makeRoomFor(board.size());
    const bool solvable = m_parts->solver.canSolve(board, rules);
    if (const std::optional<MoveValues> values = solvable ? m_parts->solver.solveAtOnce(board, rules) : std::nullopt)
        return exactAdvice(*values);
    Advice advice = m_parts->estimate(board, rules, level, stop);
    advice.provisional = solvable;
    return advice;
}

Advice Coach::adviseDeeper(const Board& board, const Rules& rules, int pass, const std::stop_token& stop) const
{
    m_parts->makeRoomFor(board.size());
    return m_parts->estimateDeeper(board, rules, pass, stop);
}

bool Coach::prepare(const Board& board, const Rules& rules, const SolveProgress& progress,
                    const std::stop_token& stop) const
{
    m_parts->makeRoomFor(board.size());
    return !m_parts->solver.canSolve(board, rules) || m_parts->solver.solve(board, rules, progress, stop);
}

WeightsState Coach::weightsState() const
{
    return m_parts->files.state();
}

WeightsState Coach::weightsStateFor(const Rules& rules) const
{
    return m_parts->files.state(rules.size);
}

std::string Coach::weightsFault() const
{
    return m_parts->files.lastFault();
}

const EndgameTables& Coach::endgameTables() const
{
    return m_parts->endgames;
}

const OutlookNetwork* Coach::outlookNetwork(const Rules& rules) const
{
    return rules.size == FourByFour::size && rules.spawnCount == 1 ? m_parts->files.outlook() : nullptr;
}

} // namespace twenty48::coach
