#include "engine/coach/rival_levels.h"
#include "engine/coach/support/machine.h"
#include "tests/benchmarks/coach/measure.h"
#include "tests/benchmarks/coach/people.h"

#include <algorithm>
#include <cstdio>

namespace twenty48::coach::bench {
namespace {

struct Challenger {
    const char* name;
    Person person;
    double movesASecond;
};

/// None of them shares anything with the levels.
constexpr std::array challengers{
    Challenger{"beginner", {Style::Merger, 1, 20}, 1},
    Challenger{"steady", {Style::CornerWeights, 2, 2}, 2},
    Challenger{"expert", {Style::Snake, 2, 0, true}, 4},
};

double percentAbove(std::span<const Score> scores, std::span<const Score> others)
{
    double wins = 0;
    for (std::size_t game = 0; game < scores.size(); ++game)
        wins += scores[game] > others[game] ? 1 : 0;
    return 100 * wins / static_cast<double>(scores.size());
}

void raceUnder(const Coach& coach, const Rules& rules, std::size_t games, std::uint64_t firstSeed)
{
    const auto scoresOf = [&](const std::function<Game(Seed)>& play) {
        std::vector<Score> scores(games);
        parallelFor(games, 2, [&](std::size_t game) { scores[game] = play(Seed{firstSeed + game}).score(); });
        return scores;
    };
    std::vector<std::vector<Score>> people;
    people.reserve(challengers.size());
    for (const Challenger& challenger : challengers) {
        const double moves =
            rules.timeLimit ? challenger.movesASecond * static_cast<double>(rules.timeLimit->count()) : 1e5;
        people.push_back(scoresOf([&](Seed seed) {
            return gameOf(challenger.person.player(rules.size, seed), rules.untimed(), seed,
                          static_cast<std::size_t>(moves));
        }));
    }
    std::vector<Score> below(games);
    for (const Rival level : rivalLevels) {
        std::vector<Score> scores =
            scoresOf([&](Seed seed) { return playAsLevel(coach, level, Setup::dealt(rules, seed)); });
        std::printf("  level %d: beats the one below in %3.0f%%; beaten by", levelNumberOf(level),
                    percentAbove(scores, below));
        for (std::size_t index = 0; index < challengers.size(); ++index)
            std::printf(" %s %3.0f%%", challengers[index].name, percentAbove(people[index], scores));
        below = scores;
        std::ranges::sort(scores);
        const auto quartile = [&](std::size_t which) {
            return static_cast<double>(scores[games * which / 4].points());
        };
        std::printf("; median %.0f, quartiles %.0f and %.0f\n", quartile(2), quartile(1), quartile(3));
    }
}

} // namespace

void raceLevels(const Settings& settings)
{
    const Coach coach(settings.weights());
    Rules rules = Rules::classic(settings.size());
    for (const auto limit : {Rules::sprint().timeLimit, Rules().timeLimit}) {
        std::puts(limit ? "Sprint" : "No time limit");
        rules.timeLimit = limit;
        raceUnder(coach, rules, settings.count("games", 200), settings.count("seed", 1));
    }
    requireWeights(coach);
}

} // namespace twenty48::coach::bench
