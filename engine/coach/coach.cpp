#include "engine/coach/coach.h"

#include "engine/coach/endgame/exact_solver.h"
#include "engine/coach/evaluation/heuristic.h"
#include "engine/coach/evaluation/outlook_network.h"
#include "engine/coach/search/board_search.h"
#include "engine/coach/search/network_search.h"
#include "engine/coach/support/sealed_file.h"

#include <algorithm>
#include <atomic>
#include <map>
#include <utility>

namespace twenty48::coach {
namespace {

/// Sized to keep within each level's time: valuing a board takes time in proportion to its cells.
std::size_t heuristicBoards(Level level, Size size)
{
    constexpr std::array<std::size_t, 3> cells{0, 40'000, 600'000};
    return cells[static_cast<std::size_t>(level)] / static_cast<std::size_t>(size.cellCount());
}

} // namespace

/// The networks of each size and the exact table take turns in memory, since together they would pass 64 MB.
struct Coach::Parts {
    Parts(std::filesystem::path weightsFolder, std::optional<std::filesystem::path> cacheFolder)
        : folder(std::move(weightsFolder)), solver(std::move(cacheFolder))
    {
    }

    /// Null if it cannot be read.
    std::shared_ptr<const Network> networkOf(NetworkKind kind)
    {
        const std::lock_guard lock(mutex);
        if (const auto found = networks.find(kind); found != networks.end())
            return found->second;
        if (kind != NetworkKind::Summit)
            networks.clear();
        std::shared_ptr<const Network>& network = networks[kind];
        load(kind, [&](const std::filesystem::path& path) {
            network = std::make_shared<const Network>(Network::load(path, kind));
        });
        return network;
    }

    /// Nothing if there is no view, or its network cannot be read.
    std::optional<MoveValues> search(const std::optional<NetworkView>& view, const Rules& rules, const Effort& effort,
                                     const std::stop_token& stop)
    {
        const std::shared_ptr<const Network> network = view ? networkOf(view->kind) : nullptr;
        if (!network)
            return std::nullopt;
        return searchWithNetwork(*network, view->board, rules.foursPercent, effort, stop);
    }

    template <class Read>
    void load(NetworkKind kind, const Read& read)
    {
        const std::filesystem::path path = folder / fileNameOf(kind);
        try {
            read(path);
            if (state == WeightsState::NotNeededYet)
                state = WeightsState::Loaded;
        } catch (const WeightsError& error) {
            std::error_code ignored;
            state = std::filesystem::exists(path, ignored) ? WeightsState::Damaged : WeightsState::Missing;
            const std::lock_guard lock(faultMutex);
            faultyFiles[kind] = state;
            fault = error.what();
        }
    }

    const std::filesystem::path folder;
    ExactSolver solver;

    std::mutex mutex;
    std::map<NetworkKind, std::shared_ptr<const Network>> networks;
    bool outlookTried = false;
    std::optional<OutlookNetwork> outlook;

    /// Apart from `mutex`, so that asking never waits for a file.
    std::atomic<WeightsState> state = WeightsState::NotNeededYet;
    std::mutex faultMutex;
    std::string fault;
    std::map<NetworkKind, WeightsState> faultyFiles;
};

std::string_view nameOf(Level level)
{
    constexpr std::array<std::string_view, 3> names{"fast", "normal", "deep"};
    return names[static_cast<std::size_t>(level)];
}

std::optional<Level> levelNamed(std::string_view name)
{
    const auto found = std::ranges::find(allLevels, name, [](Level level) { return nameOf(level); });
    return found == allLevels.end() ? std::nullopt : std::optional(*found);
}

std::optional<Direction> bestOf(const MoveValues& values)
{
    const auto best = std::ranges::max_element(values);
    return best->has_value() ? std::optional(allDirections[best - values.begin()]) : std::nullopt;
}

MoveLosses lossesOf(const Advice& advice)
{
    MoveLosses losses;
    const double best = std::ranges::max(advice.values).value_or(0);
    for (std::size_t move = 0; move < losses.size(); ++move) {
        if (const std::optional<double> value = advice.values[move])
            losses[move] = best > 0 ? static_cast<float>(1 - *value / best) : 0;
    }
    return losses;
}

Level hintLevel(const Rules& rules)
{
    return rules.size.cellCount() <= 16 ? Level::Deep : Level::Normal;
}

Coach::Coach(std::filesystem::path weightsFolder)
    : m_parts(std::make_unique<Parts>(std::move(weightsFolder), std::nullopt))
{
}

Coach::Coach(std::filesystem::path weightsFolder, std::filesystem::path cacheFolder)
    : m_parts(std::make_unique<Parts>(std::move(weightsFolder), std::move(cacheFolder)))
{
}

Coach::~Coach() = default;

Advice Coach::advise(const Board& board, const Rules& rules, Level level, const std::stop_token& stop) const
{
    if (!m_parts->solver.canSolve(board, rules))
        return adviseAtOnce(board, rules, level, stop);
    const std::optional<MoveValues> values = m_parts->solver.solve(board, rules, {}, stop);
    return values ? Advice{bestOf(*values), *values, true, true} : Advice{};
}

bool Coach::prepare(const Board& board, const Rules& rules, const SolveProgress& progress,
                    const std::stop_token& stop) const
{
    return !m_parts->solver.canSolve(board, rules) || m_parts->solver.solve(board, rules, progress, stop);
}

Advice Coach::adviseAtOnce(const Board& board, const Rules& rules, Level level, const std::stop_token& stop) const
{
    const bool solvable = m_parts->solver.canSolve(board, rules);
    if (const std::optional<MoveValues> values = solvable ? m_parts->solver.solveAtOnce(board, rules) : std::nullopt)
        return {bestOf(*values), *values, true, true};
    std::optional<Advice> advice = adviseByNetwork(board, rules, Effort::of(level), stop);
    if (!advice) {
        const MoveValues values = searchBoard(board, rules, heuristicValue, heuristicBoards(level, board.size()), stop);
        advice = {.move = bestOf(values), .values = values, .rough = true};
    }
    advice->provisional = solvable;
    return *advice;
}

std::optional<Advice> Coach::adviseByNetwork(const Board& board, const Rules& rules, const Effort& effort,
                                             const std::stop_token& stop) const
{
    if (rules.spawnCount != 1)
        return std::nullopt;
    std::optional<MoveValues> values;
    if (!effort.ignoresSummit)
        values = m_parts->search(summitViewOf(board), rules, effort, stop);
    if (!values)
        values = m_parts->search(networkViewOf(board), rules, effort, stop);
    if (!values)
        return std::nullopt;
    const bool asTrained = rules.scoring == Scoring::Sum && rules.foursPercent == Rules().foursPercent &&
                           board.topTile().rank() < OpenEnded::endRank;
    return Advice{bestOf(*values), *values, asTrained, false, true};
}

WeightsState Coach::weightsState() const
{
    return m_parts->state;
}

WeightsState Coach::weightsStateFor(const Rules& rules) const
{
    const std::lock_guard lock(m_parts->faultMutex);
    for (const auto& [kind, state] : m_parts->faultyFiles) {
        if (rules.size == withShapeOf(kind, [](auto shape) { return shape.size; }))
            return state;
    }
    return WeightsState::Loaded;
}

std::string Coach::weightsFault() const
{
    const std::lock_guard lock(m_parts->faultMutex);
    return m_parts->fault;
}

const OutlookNetwork* Coach::outlookNetwork() const
{
    const std::lock_guard lock(m_parts->mutex);
    if (!std::exchange(m_parts->outlookTried, true)) {
        m_parts->load(NetworkKind::Outlook,
                      [&](const std::filesystem::path& path) { m_parts->outlook = OutlookNetwork::load(path); });
    }
    return m_parts->outlook ? &*m_parts->outlook : nullptr;
}

} // namespace twenty48::coach
