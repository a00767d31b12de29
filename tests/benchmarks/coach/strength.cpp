#include "tests/benchmarks/coach/measure.h"

#include "engine/coach/network_search.h"
#include "engine/coach/workers.h"

#include <cstdio>
#include <mutex>

namespace twenty48::coach::bench {
namespace {

/// The level's search with one idea changed or switched off; nothing if no setting asks for that.
std::optional<Effort> variedEffort(const Settings& settings)
{
    const Effort usual = Effort::of(settings.level());
    Effort effort = usual;
    if (const auto plies = static_cast<int>(settings.count("plies", 0)); plies > 0)
        effort.minPlies = effort.maxPlies = plies;
    effort.boards = static_cast<float>(settings.number("boards", effort.boards));
    effort.ignoresDanger = settings.count("danger", 1) == 0;
    const std::optional<Tile> ceiling = Tile::fromValue(settings.count("ceiling", effort.ceiling.value()));
    if (!ceiling || ceiling->rank() < 8 || ceiling->rank() > Bitboard::maxRank)
        throw std::invalid_argument("ceiling must be a tile from 256 to 32768");
    effort.ceiling = *ceiling;
    return effort == usual ? std::nullopt : std::optional(effort);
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
    Player player = playerOf(coach, rules, settings.level());
    std::optional<Network> network;
    if (const std::optional<Effort> effort = variedEffort(settings)) {
        if (rules.size != FourByFour::size)
            throw std::invalid_argument("the search can be varied on 4x4 only");
        const NetworkKind kind = NetworkKind::FourByFour;
        network = Network::load(settings.weights() / fileNameOf(kind), kind, FourByFour::tupleCount);
        player = [&, effort, usual = player](const Board& board) {
            const std::optional<MoveValues> values = searchWithNetwork(*network, board, rules.foursPercent, *effort);
            return values ? bestOf(*values) : usual(board);
        };
    } else {
        player(dealStart(rules, Seed{0}));
        requireWeights(coach);
    }

    constexpr std::array<std::size_t, 3> usualGames{2000, 200, 30};
    const std::size_t games = settings.count("games", usualGames[static_cast<std::size_t>(settings.level())]);
    std::mutex mutex;
    Results results;
    double seconds = 0;
    double lastPrinted = wallSeconds();
    shareOut(games, static_cast<unsigned>(settings.count("threads", coreCount())), [&](std::size_t index) {
        Game game(Setup::dealt(rules, Seed{settings.count("seed", 1) + index}));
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
}

} // namespace twenty48::coach::bench
