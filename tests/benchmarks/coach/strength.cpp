#include "tests/benchmarks/coach/measure.h"

#include "engine/coach/evaluation/tuples.h"
#include "engine/coach/support/machine.h"

#include <algorithm>
#include <cstdio>
#include <mutex>

namespace twenty48::coach::bench {
namespace {

/// A new game, or on 4x4 one that starts with the large tiles that add up to `sum` in a corner block.
Setup startOf(const Rules& rules, std::uint64_t sum, Seed seed)
{
    if (sum == 0)
        return Setup::dealt(rules, seed);
    Board board = Block::inOrder(static_cast<unsigned>(sum)).toBoard(rules.size);
    const Spawns spawns = dealSpawns(board, rules, seed, 0);
    if (spawns.count() > 0)
        board[spawns[0].at] = spawns[0].tile;
    return Setup::typed(board, rules, seed);
}

/// Where games ended, in steps of the tile sum.
void printEndings(std::vector<std::uint64_t> sums)
{
    constexpr std::uint64_t step = 256;
    std::ranges::sort(sums);
    std::printf("lost at tile sums:");
    for (const std::uint64_t sum : sums)
        std::printf(" %s", std::to_string(sum / step * step).c_str());
    std::printf("\n");
}

std::uint64_t tileSumOf(const Board& board)
{
    std::uint64_t sum = 0;
    for (const Tile tile : board.tiles())
        sum += tile.value();
    return sum;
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
    const Player player = [&](const Board& board) -> std::optional<Direction> {
        if (until > 0 && board.topTile().value() >= until)
            return std::nullopt;
        return coach.advise(board, rules, level).move;
    };
    player(dealStart(rules, Seed{0}));
    requireWeights(coach);

    constexpr std::array<std::size_t, 3> usualGames{2000, 200, 30};
    const std::size_t games = settings.count("games", usualGames[static_cast<std::size_t>(settings.level())]);
    std::mutex mutex;
    Results results;
    std::vector<std::uint64_t> endings;
    double seconds = 0;
    double lastPrinted = wallSeconds();
    parallelFor(games, static_cast<unsigned>(settings.count("threads", coreCount())), [&](std::size_t index) {
        Game game(startOf(rules, settings.count("from", 0), Seed{settings.count("seed", 1) + index}));
        const double start = threadSeconds();
        autoplay(game, player, settings.count("moves", 1'000'000));
        const std::lock_guard lock(mutex);
        seconds += threadSeconds() - start;
        results.add(game);
        if (game.isOver())
            endings.push_back(tileSumOf(game.board()));
        if (results.games() == games || wallSeconds() > lastPrinted + 60) {
            printResults(results, seconds);
            lastPrinted = wallSeconds();
        }
    });
    if (until > 0)
        printEndings(endings);
    requireWeights(coach);
}

} // namespace twenty48::coach::bench
