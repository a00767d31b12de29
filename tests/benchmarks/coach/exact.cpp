#include "tests/benchmarks/coach/measure.h"

#include "engine/coach/exact/solver.h"
#include "tests/benchmarks/coach/new_game_value.h"

#include <cmath>
#include <cstdio>

namespace twenty48::coach::bench {
namespace {

/// Half a step of the 3x3 table.
constexpr double roundingError = 0.5 / 1024;

class Stopwatch {
public:
    double wall() const { return wallSeconds() - m_wall; }
    double processor() const { return processSeconds() - m_processor; }

private:
    double m_wall = wallSeconds();
    double m_processor = processSeconds();
};

/// Starts empty, whatever the user's own cache holds.
struct ScratchCache {
    ~ScratchCache()
    {
        std::error_code ignored;
        std::filesystem::remove_all(path, ignored);
    }

    double megabytes() const
    {
        std::uintmax_t bytes = 0;
        for (const auto& file : std::filesystem::directory_iterator(path))
            bytes += file.file_size();
        return static_cast<double>(bytes) / 1e6;
    }

    std::filesystem::path path = std::filesystem::temp_directory_path() /
                                 ("coach_bench-" + std::to_string(static_cast<std::uint64_t>(randomSeed())));
};

void requireValue(double value, double known, double tolerance)
{
    if (!(std::abs(value - known) <= tolerance))
        throw std::runtime_error("the known value is " + std::to_string(known) + ", not " + std::to_string(value));
}

void solveNewGame(const Coach& coach, Size size, double known, double tolerance, double memoryBefore)
{
    const Stopwatch watch;
    const double value = valueOfNewGame(coach, Rules::classic(size));
    std::printf("%dx%d: %.8f in %.3f s, %.3f s of processor time, peak memory added %.0f MB\n", size.rows, size.cols,
                value, watch.wall(), watch.processor(), peakMegabytes() - memoryBefore);
    requireValue(value, known, tolerance);
}

/// 16 8 8/128 32 2/1024 256 2, which leads to 5.8 million afterstates.
void solveLateBoard(const char* route, const std::optional<std::filesystem::path>& cache)
{
    Board board({3, 3});
    std::ranges::transform(std::array{4, 3, 3, 7, 5, 1, 10, 8, 1}, board.tiles().begin(), Tile::fromRank);
    const Stopwatch watch;
    const MoveValues values = *ExactSolver(cache).solve(board, Rules::classic({3, 3}));
    const double left = *values[indexOf(Direction::Left)];
    const double right = *values[indexOf(Direction::Right)];
    std::printf("late 3x3 board, %s: left %.4f, right %.4f in %.1f ms, %.1f ms of processor time\n", route, left, right,
                watch.wall() * 1e3, watch.processor() * 1e3);
    requireValue(left, 342.012531, roundingError + 1e-6);
    requireValue(right, 306, 0.5);
}

void timeFirstAnswers(const std::filesystem::path& cache)
{
    const Rules rules = Rules::classic({3, 3});
    Game game(Setup::dealt(rules, Seed{1}));
    double slowest = 0;
    const Stopwatch watch;
    autoplay(game, [&](const Board& board) {
        const Stopwatch one;
        const MoveValues values = ExactSolver(cache).solveAtOnce(board, rules).value();
        slowest = std::max(slowest, one.processor());
        return bestOf(values);
    });
    std::printf("first answer from a warm cache, on each of %zu boards: mean %.2f ms of processor time, slowest %.2f\n",
                game.moveCount() + 1, watch.processor() * 1e3 / static_cast<double>(game.moveCount() + 1),
                slowest * 1e3);
}

void playFromCache(const std::filesystem::path& cache, std::size_t games)
{
    const Rules rules = Rules::classic({3, 3});
    ExactSolver solver(cache);
    Results results;
    double lookups = 0;
    double repeatSeconds = 0;
    const Stopwatch watch;
    for (std::size_t seed = 0; seed < games; ++seed) {
        Game game(Setup::dealt(rules, Seed{seed}));
        autoplay(game, [&](const Board& board) {
            const MoveValues values = *solver.solve(board, rules);
            const double start = threadSeconds();
            solver.solve(board, rules);
            repeatSeconds += threadSeconds() - start;
            ++lookups;
            return bestOf(values);
        });
        results.add(game);
    }
    std::printf("%zu perfect games: mean score %s; %.0f us a move, and %.0f us a lookup in layers already read\n",
                games, withInterval(results.meanScore()).c_str(), (watch.processor() - repeatSeconds) * 1e6 / lookups,
                repeatSeconds * 1e6 / lookups);
}

} // namespace

void exactValues(const Settings& settings)
{
    const double memory = peakMegabytes();
    const ScratchCache cache;
    for (const auto& [size, known] : {std::pair{Size{2, 2}, 66.96414946}, std::pair{Size{2, 3}, 480.25827178},
                                      std::pair{Size{2, 4}, 2641.87303569}})
        solveNewGame(Coach(settings.weights()), size, known, 1e-8, memory);
    solveNewGame(Coach(settings.weights(), cache.path), {3, 3}, 5468.48679741, roundingError, memory);
    std::printf("3x3 table: %.1f MB on disk\n", cache.megabytes());

    timeFirstAnswers(cache.path);
    playFromCache(cache.path, std::max<std::size_t>(settings.count("games", 20), 1));
    solveLateBoard("from the cache", cache.path);
    solveLateBoard("with no cache", std::nullopt);
    std::printf("peak memory added in all: %.0f MB\n", peakMegabytes() - memory);
}

} // namespace twenty48::coach::bench
