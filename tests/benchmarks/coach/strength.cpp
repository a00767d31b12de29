#include "tests/benchmarks/coach/measure.h"

#include "engine/coach/search/network_search.h"
#include "engine/coach/support/parallel_for.h"

#include <cstdio>
#include <mutex>

namespace twenty48::coach::bench {
namespace {

/// The level's search, with any idea changed or switched off that the settings name.
Effort variedEffort(const Settings& settings)
{
    Effort effort = Effort::of(settings.level());
    if (const auto plies = static_cast<int>(settings.count("plies", 0)); plies > 0)
        effort.minPlies = effort.maxPlies = plies;
    effort.boards = static_cast<float>(settings.number("boards", effort.boards));
    effort.ignoresDanger = settings.count("danger", 1) == 0;
    effort.ignoresSummit = settings.count("summit", 1) == 0;
    return effort;
}

/// A new game, or one that starts with the large tiles that add up to `sum` in a snake from the top left.
Setup startOf(const Rules& rules, std::uint64_t sum, Seed seed)
{
    if (sum == 0)
        return Setup::dealt(rules, seed);
    Board board(rules.size);
    for (int index = 0; sum > 1 && index < rules.size.cellCount(); ++index, sum -= std::bit_floor(sum)) {
        Cell cell = rules.size.cellAt(index);
        cell.col = cell.row % 2 == 0 ? cell.col : rules.size.cols - 1 - cell.col;
        board[cell] = Tile::fromValue(std::bit_floor(sum)).value();
    }
    const Spawns spawns = dealSpawns(board, rules, seed, 0);
    if (spawns.count() > 0)
        board[spawns[0].at] = spawns[0].tile;
    return Setup::typed(board, rules, seed);
}

void printResults(const Results& results, double seconds)
{
    std::printf("%zu games, mean score %s, %.2f us a move", results.games(), withInterval(results.meanScore()).c_str(),
                seconds * 1e6 / static_cast<double>(results.moves()));
    for (int rank = std::max(results.topTile().rank() - 2, 1); rank <= results.topTile().rank(); ++rank)
        std::printf(", %llu in %s%%", 1ULL << rank,
                    withInterval(results.reached(Tile::fromRank(rank)), 100, 1).c_str());
    std::printf(results.unfinished() > 0 ? ", some unfinished\n" : "\n");
    std::fflush(stdout);
}

} // namespace

void strength(const Settings& settings)
{
    const Rules rules = Rules::classic(settings.size());
    const Coach coach(settings.weights());
    const Level level = settings.level();
    const std::uint64_t until = settings.count("until", 0);
    const Player player = [&, effort = variedEffort(settings)](const Board& board) -> std::optional<Direction> {
        if (until > 0 && board.topTile().value() >= until)
            return std::nullopt;
        const std::optional<Advice> advice = coach.adviseByNetwork(board, rules, effort);
        return advice ? advice->move : coach.advise(board, rules, level).move;
    };
    player(dealStart(rules, Seed{0}));
    requireWeights(coach);

    constexpr std::array<std::size_t, 3> usualGames{2000, 200, 30};
    const std::size_t games = settings.count("games", usualGames[static_cast<std::size_t>(settings.level())]);
    std::mutex mutex;
    Results results;
    double seconds = 0;
    double lastPrinted = wallSeconds();
    parallelFor(games, static_cast<unsigned>(settings.count("threads", coreCount())), [&](std::size_t index) {
        Game game(startOf(rules, settings.count("from", 0), Seed{settings.count("seed", 1) + index}));
        const double start = threadSeconds();
        autoplay(game, player, settings.count("moves", 1'000'000));
        const std::lock_guard lock(mutex);
        seconds += threadSeconds() - start;
        results.add(game);
        if (results.games() == games || wallSeconds() > lastPrinted + 60) {
            printResults(results, seconds);
            lastPrinted = wallSeconds();
        }
    });
    requireWeights(coach);
}

} // namespace twenty48::coach::bench
