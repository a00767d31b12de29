#include "tests/benchmarks/coach/measure.h"

#include "engine/coach/review.h"
#include "engine/coach/search/network_search.h"
#include "engine/move.h"

#include <algorithm>
#include <cstdio>

namespace twenty48::coach::bench {
namespace {

/// For each set of legal moves, twelve picks that favour none of them.
constexpr auto fairPicks = [] {
    std::array<std::array<std::uint8_t, 12>, 16> picks{};
    for (unsigned legal = 1; legal < 16; ++legal) {
        std::uint8_t move = 0;
        for (std::uint8_t& pick : picks[legal]) {
            do
                move = static_cast<std::uint8_t>((move + 1) % 4);
            while ((legal >> move & 1) == 0);
            pick = move;
        }
    }
    return picks;
}();

/// Returns how many games ended.
std::size_t playRandomMoves(std::size_t moves)
{
    Random random(Seed{1});
    std::size_t games = 0;
    Bitboard board = FourByFour::deal(random);
    for (std::size_t played = 0; played < moves;) {
        const Slides slides = FourByFour::slides(board);
        unsigned legal = 0;
        for (unsigned move = 0; move < 4; ++move)
            legal |= (slides.boards[move] != board ? 1U : 0U) << move;
        if (legal == 0) {
            board = FourByFour::deal(random);
            ++games;
        } else {
            board = FourByFour::spawn(slides.boards[fairPicks[legal][random.below(12)]], random);
            ++played;
        }
    }
    return games;
}

void timeReview(const Settings& settings, const Rules& rules)
{
    constexpr std::size_t wanted = 1000;
    std::vector<Game> games;
    {
        const Coach player(settings.weights());
        for (std::size_t moves = 0; moves < wanted; moves += games.back().moveCount()) {
            games.emplace_back(Setup::dealt(rules, Seed{games.size()}));
            autoplay(games.back(), playerOf(player, rules, Level::Fast), wanted - moves);
        }
    }
    const Coach coach(settings.weights());
    const double wall = wallSeconds();
    const double processor = processSeconds();
    for (const Game& game : games)
        review(coach, rules, game.setup().start.board, game.turns());
    requireWeights(coach);
    std::printf("%dx%d, %d new a move, %d%% fours: %.2f s, %.2f s of processor time\n", rules.size.rows,
                rules.size.cols, rules.spawnCount, rules.foursPercent, wallSeconds() - wall,
                processSeconds() - processor);
}

/// With a new coach, so that the first hint reads its files. No board is solved, as when the solve has only begun.
void timeHints(const Settings& settings, const std::string& name, const Setup& setup)
{
    const Coach coach(settings.weights());
    Game game(setup);
    std::vector<double> times;
    const Player hinted = [&](const Board& board) {
        const double start = wallSeconds();
        const Advice advice = coach.adviseAtOnce(board, game.rules(), hintLevel(game.rules()));
        times.push_back(1e3 * (wallSeconds() - start));
        return advice.move;
    };
    autoplay(game, hinted, 500);
    requireWeights(coach);
    std::printf("%-16s first hint %5.1f ms, slowest of %zu later ones %5.1f ms\n", name.c_str(), times.front(),
                times.size() - 1, *std::max_element(times.begin() + 1, times.end()));
}

} // namespace

void playouts(const Settings& settings)
{
    constexpr std::size_t moves = 50'000'000;
    const NetworkKind kind = NetworkKind::FourByFour;
    const Network network = Network::load(settings.weights() / fileNameOf(kind), kind);
    for (const CodePath path : {CodePath::Portable, fastestCodePath()}) {
        double start = threadSeconds();
        const std::size_t games = runOn(path, [] { return playRandomMoves(moves); });
        std::printf("%s: %.1f million random moves a second, %.1f moves a game; ",
                    path == CodePath::Tuned ? "tuned" : "portable", moves / (threadSeconds() - start) / 1e6,
                    static_cast<double>(moves) / static_cast<double>(games));
        Game game(Setup::dealt(Rules(), Seed{1}));
        const Player player = [&](const Board& board) {
            return bestOf(searchWithNetwork(network, Bitboard::of(board), 10, Effort::of(Level::Normal), {}, path));
        };
        start = threadSeconds();
        autoplay(game, player, 4000);
        std::printf("normal search %.0f us a move, score %llu\n",
                    (threadSeconds() - start) * 1e6 / static_cast<double>(game.moveCount()),
                    static_cast<unsigned long long>(game.score().points()));
    }
}

void firstHint(const Settings& settings)
{
    // A snake's last stretch, and then each of the block's endgames.
    constexpr std::array<std::uint64_t, 7> lateBoards{
        0x0001'0012'a543'bcde, 0x0001'0012'135a'1cde, 0x0001'0012'137a'1cde, 0x0001'0012'138a'1cde,
        0x0001'0012'13ab'1cde, 0x0001'0012'29ab'1cde, 0x0001'0012'139a'1cde};
    const double memory = peakMegabytes();
    {
        const Coach coach(settings.weights());
        std::vector<Game> games;
        for (const std::uint64_t bits : lateBoards) {
            Game& game = games.emplace_back(Setup::typed(Bitboard{bits}.toBoard({}), Rules(), Seed{1}));
            autoplay(game, playerOf(coach, Rules(), hintLevel(Rules())), 50);
        }
        std::printf("peak memory added, with every 4x4 file for hints in use: %.0f MB\n", peakMegabytes() - memory);
        for (const Game& game : games)
            review(coach, game.rules(), game.setup().start.board, game.turns());
        requireWeights(coach);
        std::printf("and once those games are reviewed: %.0f MB\n", peakMegabytes() - memory);
    }
    timeHints(settings, "4x4, late block", Setup::typed(Bitboard{lateBoards[4]}.toBoard({}), Rules(), Seed{1}));
    timeHints(settings, "4x4, late snake", Setup::typed(Bitboard{lateBoards[0]}.toBoard({}), Rules(), Seed{1}));
    for (const Size size : {Size{4, 4}, {2, 2}, {2, 3}, {2, 4}, {3, 3}, {2, 5}, {3, 4}, {3, 5}, {5, 5}, {8, 8}})
        timeHints(settings, std::to_string(size.rows) + 'x' + std::to_string(size.cols),
                  Setup::dealt(Rules::classic(size), Seed{1}));
}

void reviewTime(const Settings& settings)
{
    for (const Size size : {Size{2, 2}, {2, 3}, {2, 4}, {3, 3}, {2, 5}, {3, 4}, {4, 4}, {5, 5}, {6, 6}, {8, 8}}) {
        if (settings.count("size", 0) > 0 && size != settings.size())
            continue;
        timeReview(settings, {.size = size});
        timeReview(settings, {.size = size, .foursPercent = 50, .spawnCount = size.rows < 4 ? 2 : 4});
    }
}

} // namespace twenty48::coach::bench
