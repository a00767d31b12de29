#include "tests/benchmarks/coach/measure.h"

#include "engine/coach/review.h"
#include "engine/coach/training/simple_players.h"
#include "engine/move.h"

#include <algorithm>
#include <cstdio>

namespace twenty48::coach::bench {
namespace {

constexpr std::array simpleNames{"random", "fixed order", "corner"};

Player simplePlayer(SimplePlayer kind)
{
    return [kind, random = Random(Seed{7})](const Board& board) mutable {
        const Bitboard bits = Bitboard::of(board);
        return simpleMove(kind, bits, Grid<4, 4>::slides(bits), random);
    };
}

Game gameOf(const Player& player, std::uint64_t seed, std::size_t maxMoves = SIZE_MAX)
{
    Game game(Setup::dealt(Rules(), Seed{seed}));
    autoplay(game, player, maxMoves);
    return game;
}

std::vector<Verdict> reviewOf(const Coach& coach, const Game& game)
{
    std::vector<Verdict> verdicts = review(coach, game.rules(), game.setup().start.board, game.turns());
    requireWeights(coach);
    return verdicts;
}

void printSkill(const Coach& coach, const char* name, const Player& player, std::size_t games, std::size_t maxMoves)
{
    Results results;
    std::vector<double> accuracies;
    std::array<double, 6> grades{};
    double turningPoints = 0;
    for (std::size_t index = 0; index < games; ++index) {
        const Game game = gameOf(player, index, maxMoves);
        const std::vector<Verdict> verdicts = reviewOf(coach, game);
        const Summary summary = summarise(verdicts);
        results.add(game);
        accuracies.push_back(summary.accuracy);
        turningPoints += static_cast<double>(summary.turningPoints.size());
        for (const Verdict& verdict : verdicts)
            ++grades[static_cast<std::size_t>(verdict.grade)];
    }
    std::printf("%-12s %3zu games of %5zu moves, score %6.0f, accuracy %s, %.1f turning points;", name, games,
                results.moves() / games, results.meanScore().value, withInterval(meanOf(accuracies), 1, 1).c_str(),
                turningPoints / static_cast<double>(games));
    for (const Grade grade : {Grade::Inaccuracy, Grade::Mistake, Grade::Blunder}) {
        std::printf(" %s %.2f%%", std::string(nameOf(grade)).c_str(),
                    100 * grades[static_cast<std::size_t>(grade)] / static_cast<double>(results.moves()));
    }
    std::printf("\n");
    std::fflush(stdout);
}

/// The mean number of moves that `policy` lasts after `move`, up to a horizon of 100.
double movesLasted(const Board& before, Direction move, const Player& policy, std::size_t rollouts, Seed seed)
{
    constexpr int horizon = 100;
    Random random(seed);
    const Bitboard start = Bitboard::of(slide(before, move).board);
    std::size_t lasted = 0;
    for (std::size_t rollout = 0; rollout < rollouts; ++rollout) {
        Bitboard slid = start;
        for (int step = 0; step < horizon; ++step, ++lasted) {
            const Bitboard board = Grid<4, 4>::spawn(slid, random);
            const std::optional<Direction> next = policy(board.toBoard(before.size()));
            if (!next)
                break;
            slid = Grid<4, 4>::slides(board).boards[indexOf(*next)];
        }
    }
    return static_cast<double>(lasted) / static_cast<double>(rollouts);
}

/// The legal move, other than `usual`, after which the policy does worst, if it lasts a quarter fewer moves there.
std::optional<Direction> harmfulMove(const Board& board, Direction usual, const Player& policy, std::size_t rollouts)
{
    double worst = 0.75 * movesLasted(board, usual, policy, rollouts, Seed{1});
    std::optional<Direction> harmful;
    for (const Direction move : allDirections) {
        if (move == usual || !canMove(board, move))
            continue;
        if (const double lasted = movesLasted(board, move, policy, rollouts, Seed{1}); lasted < worst) {
            worst = lasted;
            harmful = move;
        }
    }
    return harmful;
}

void findPlanted(const Settings& settings, const Coach& coach, const Player& judgeOfHarm)
{
    const Player strong = playerOf(coach, Rules(), Level::Fast);
    const std::size_t games = settings.count("games", 50);
    const std::size_t rollouts = settings.count("rollouts", 200);
    std::array<std::size_t, 4> counts{};
    std::size_t planted = 0;
    for (std::uint64_t seed = 2000; planted < games; ++seed) {
        Game game = gameOf(strong, seed, 400 + seed % 50 * 10);
        std::optional<Direction> blunder;
        while (!blunder && !game.isOver()) {
            const Direction usual = *strong(game.board());
            // Only a tight board has a move that can cost that much, and rollouts are slow.
            if (game.board().emptyCount() <= 2)
                blunder = harmfulMove(game.board(), usual, judgeOfHarm, rollouts / 8);
            if (blunder)
                blunder = harmfulMove(game.board(), usual, judgeOfHarm, rollouts);
            game.play(blunder.value_or(usual));
        }
        if (!blunder)
            continue;
        ++planted;
        const std::size_t move = game.moveCount() - 1;
        autoplay(game, strong, std::max<std::size_t>(1000, move + 100));
        const std::vector<Verdict> verdicts = reviewOf(coach, game);
        const std::vector<TurningPoint> points = summarise(verdicts).turningPoints;
        const auto place = std::ranges::find(points, TurningPoint{move, false});
        counts[0] += verdicts[move].grade == Grade::Blunder ? 1 : 0;
        counts[1] += verdicts[move].grade == Grade::Blunder || verdicts[move].grade == Grade::Mistake ? 1 : 0;
        counts[2] += place != points.end() ? 1 : 0;
        counts[3] += place != points.end() && place == points.begin() ? 1 : 0;
    }
    const std::array names{"graded blunder", "graded mistake or blunder", "a turning point", "the first turning point"};
    for (std::size_t index = 0; index < names.size(); ++index)
        std::printf("  %s: %s%% of %zu\n", names[index], withInterval(shareOf(counts[index], games), 100).c_str(),
                    games);
}

} // namespace

void accuracyBySkill(const Settings& settings)
{
    const Coach coach(settings.weights());
    const std::size_t games = std::max<std::size_t>(settings.count("games", 40), 8);
    for (const SimplePlayer kind : allSimplePlayers)
        printSkill(coach, simpleNames[static_cast<std::size_t>(kind)], simplePlayer(kind), games, SIZE_MAX);
    printSkill(coach, "fast", playerOf(coach, Rules(), Level::Fast), games / 8, SIZE_MAX);
    printSkill(coach, "normal", playerOf(coach, Rules(), Level::Normal), games / 8, SIZE_MAX);
    // The review searches as `normal` does, so `deep` shows how it treats strong play that is not its own.
    printSkill(coach, "deep", playerOf(coach, Rules(), Level::Deep), games / 8, 2000);
}

void confirmBlunders(const Settings& settings)
{
    const Coach coach(settings.weights());
    const Coach withoutWeights({});
    const std::size_t wanted = settings.count("blunders", 100);
    const std::size_t rollouts = settings.count("rollouts", 300);
    const std::array policies{std::pair{"the heuristic, no network", playerOf(withoutWeights, Rules(), Level::Fast)},
                              std::pair{"the corner player", simplePlayer(SimplePlayer::Corner)}};
    for (const SimplePlayer kind : allSimplePlayers) {
        const Player player = simplePlayer(kind);
        std::vector<std::pair<Board, Verdict>> blunders;
        for (std::uint64_t seed = 1000; blunders.size() < wanted; ++seed) {
            const Game game = gameOf(player, seed);
            const std::vector<Verdict> verdicts = reviewOf(coach, game);
            for (std::size_t move = 0; move < verdicts.size() && blunders.size() < wanted; ++move) {
                if (verdicts[move].grade == Grade::Blunder)
                    blunders.emplace_back(game.positionAt(move).board, verdicts[move]);
            }
        }
        for (const auto& [name, policy] : policies) {
            std::size_t confirmed = 0;
            for (const auto& [board, verdict] : blunders) {
                const double suggested = movesLasted(board, verdict.best, policy, rollouts, Seed{1});
                confirmed += suggested > movesLasted(board, verdict.played, policy, rollouts, Seed{2}) ? 1 : 0;
            }
            std::printf("%-12s %zu blunders, rollouts by %s: %s%% confirmed\n",
                        simpleNames[static_cast<std::size_t>(kind)], wanted, name,
                        withInterval(shareOf(confirmed, wanted), 100).c_str());
            std::fflush(stdout);
        }
    }
}

void plantBlunders(const Settings& settings)
{
    const Coach coach(settings.weights());
    const Coach withoutWeights({});
    std::printf("moves after which even the fast coach lasts a quarter less:\n");
    findPlanted(settings, coach, playerOf(coach, Rules(), Level::Fast));
    std::printf("milder moves, after which the heuristic lasts a quarter less:\n");
    findPlanted(settings, coach, playerOf(withoutWeights, Rules(), Level::Fast));
}

} // namespace twenty48::coach::bench
