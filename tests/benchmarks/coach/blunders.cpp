#include "tests/benchmarks/coach/measure.h"
#include "tests/benchmarks/coach/people.h"
#include "tests/benchmarks/coach/rollouts.h"

#include "engine/coach/review.h"
#include "engine/move.h"

#include <algorithm>
#include <cstdio>

namespace twenty48::coach::bench {
namespace {

std::vector<GradedMove> reviewOf(const Coach& coach, const Game& game)
{
    std::vector<GradedMove> verdicts = review(coach, game.rules(), game.setup().start.board, game.turns());
    requireWeights(coach);
    return verdicts;
}

/// The legal move, other than `usual`, after which the policy does worst, if it lasts a quarter fewer moves there.
std::optional<Direction> harmfulMove(const Board& board, Direction usual, const Rollouts& rollouts)
{
    double worst = 0.75 * rollouts.after(board, usual, Seed{1}).movesLasted;
    std::optional<Direction> harmful;
    for (const Direction move : allDirections) {
        if (move == usual || !canMove(board, move))
            continue;
        if (const double lasted = rollouts.after(board, move, Seed{1}).movesLasted; lasted < worst) {
            worst = lasted;
            harmful = move;
        }
    }
    return harmful;
}

void findPlanted(const Settings& settings, const Coach& coach, const Player& judgeOfHarm)
{
    const Player strong = playerOf(coach, Rules(), Level::Fast);
    const std::size_t games = settings.count("games", 20);
    const std::size_t rollouts = settings.count("rollouts", 200);
    std::array<std::size_t, 4> counts{};
    std::size_t planted = 0;
    for (std::uint64_t seed = 2000; planted < games; ++seed) {
        Game game = gameOf(strong, Rules(), Seed{seed}, 400 + seed % 50 * 10);
        std::optional<Direction> blunder;
        while (!blunder && !game.isOver()) {
            const Direction usual = *strong(game.board());
            // Only a tight board has a move that can cost that much, and rollouts are slow.
            if (game.board().emptyCount() <= 2)
                blunder = harmfulMove(game.board(), usual, {judgeOfHarm, rollouts / 8 + 1});
            if (blunder)
                blunder = harmfulMove(game.board(), usual, {judgeOfHarm, rollouts});
            game.play(blunder.value_or(usual));
        }
        if (!blunder)
            continue;
        ++planted;
        const std::size_t move = game.moveCount() - 1;
        autoplay(game, strong, std::max<std::size_t>(1000, move + 100));
        const std::vector<GradedMove> verdicts = reviewOf(coach, game);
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

void confirmBlunders(const Settings& settings)
{
    const Coach coach(settings.weights());
    const Coach withoutWeights({});
    const std::size_t wanted = settings.count("blunders", 100);
    const std::array policies{std::pair{"the heuristic, no network", playerOf(withoutWeights, Rules(), Level::Fast)},
                              std::pair{"a block player", Person{Style::Block}.player(Rules().size, Seed{1})}};
    for (const Person& person :
         {Person{Style::Indifferent}, Person{Style::Merger, 1, 5}, Person{Style::SnakeWeights, 2, 15}}) {
        std::vector<std::pair<Board, GradedMove>> blunders;
        for (std::uint64_t seed = 1000; blunders.size() < wanted; ++seed) {
            const Game game = gameOf(person.player(Rules().size, Seed{seed}), Rules(), Seed{seed});
            const std::vector<GradedMove> verdicts = reviewOf(coach, game);
            for (std::size_t move = 0; move < verdicts.size() && blunders.size() < wanted; ++move) {
                if (verdicts[move].grade == Grade::Blunder)
                    blunders.emplace_back(game.positionAt(move).board, verdicts[move]);
            }
        }
        for (const auto& [name, policy] : policies) {
            const Rollouts rollouts{policy, settings.count("rollouts", 200)};
            std::size_t confirmed = 0;
            for (const auto& [board, verdict] : blunders) {
                const double suggested = rollouts.after(board, verdict.best, Seed{1}).movesLasted;
                confirmed += suggested > rollouts.after(board, verdict.played, Seed{2}).movesLasted ? 1 : 0;
            }
            std::printf("%s: %zu blunders, rollouts by %s: %s%% confirmed\n", person.name().c_str(), wanted, name,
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
