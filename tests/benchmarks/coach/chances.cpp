#include "engine/coach/chance.h"
#include "engine/coach/practice/lesson_player.h"
#include "engine/coach/review/board_features.h"
#include "tests/benchmarks/coach/chance_fit.h"
#include "tests/benchmarks/coach/measure.h"
#include "tests/benchmarks/coach/people.h"
#include "tests/benchmarks/coach/strangers.h"

#include <algorithm>
#include <cmath>
#include <cstdio>

namespace twenty48::coach::bench {
namespace {

/// A person, or with no plies the `fast` coach with that person's slips.
struct Sitter {
    Person person;
    Rules rules = {};

    Game play(const Coach& coach, Seed seed) const
    {
        const Player player = person.plies == 0
                                  ? withSlips(playerOf(coach, rules, Level::Fast), person.slipPercent, seed)
                                  : person.player(rules.size, seed);
        return gameOf(player, rules, seed);
    }

    std::string name() const
    {
        const std::string who =
            person.plies == 0 ? "coach, " + std::to_string(person.slipPercent) + "% slips" : person.name();
        return std::to_string(rules.size.rows) + 'x' + std::to_string(rules.size.cols) + ' ' + who +
               (rules.spawnCount > 1 ? ", " + std::to_string(rules.spawnCount) + " new tiles" : "");
    }
};

Person slippingCoach(int percent)
{
    return {Style::Indifferent, 0, percent};
}

std::vector<Sitter> classicSitters()
{
    std::vector<Sitter> sitters{{{Style::Indifferent}}};
    for (const Style style : {Style::SnakeWeights, Style::Merger, Style::Block}) {
        for (const auto& [plies, slips] : {std::pair{1, 30}, {1, 8}, {1, 0}, {2, 20}, {2, 7}, {2, 2}, {2, 0}})
            sitters.push_back({{style, plies, slips}});
    }
    for (const int slips : {40, 20, 10, 3, 1, 0})
        sitters.push_back({slippingCoach(slips)});
    return sitters;
}

std::vector<Sitter> otherSitters()
{
    std::vector<Sitter> sitters;
    for (const Size size : {Size{3, 3}, Size{3, 4}}) {
        for (const Style style : {Style::SnakeWeights, Style::Merger, Style::Block}) {
            for (const auto& [plies, slips] : {std::pair{1, 30}, {1, 3}, {2, 10}, {2, 0}})
                sitters.push_back({{style, plies, slips}, Rules::classic(size)});
        }
    }
    for (const int slips : {100, 40, 15, 3}) {
        for (const Rules& rules :
             {Rules::classic({2, 3}), Rules::classic({2, 5}), Rules::classic({3, 4}), Rules::classic({4, 5}),
              Rules::classic({5, 5}), Rules{.size = {}, .spawnCount = 2}, Rules{.size = {5, 5}, .spawnCount = 4}})
            sitters.push_back({slippingCoach(slips), rules});
    }
    return sitters;
}

Game pupilsGame(int slipPercent, Seed seed)
{
    static const LessonPlayer pupil;
    const Player player = [](const Board& board) { return pupil.move(Bitboard::of(board)); };
    return gameOf(withSlips(player, slipPercent, seed), {}, seed);
}

/// Two styles that neither fit has seen, and the pupil at two levels that it has not.
std::vector<std::pair<std::string, std::function<Game(Seed)>>> unseenPlayers(const Coach& coach, Size size)
{
    std::vector<std::pair<std::string, std::function<Game(Seed)>>> players;
    for (const Style style : {Style::CornerWeights, Style::Snake}) {
        for (const auto& [plies, slips] : {std::pair{1, 15}, {1, 2}, {2, 10}, {2, 4}, {2, 1}}) {
            const Sitter sitter{{style, plies, slips}, Rules::classic(size)};
            players.emplace_back(sitter.name(), [&coach, sitter](Seed seed) { return sitter.play(coach, seed); });
        }
    }
    for (const int slips : size == Size() ? std::vector{15, 5} : std::vector<int>()) {
        players.emplace_back("4x4 pupil, " + std::to_string(slips) + "% slips",
                             [slips](Seed seed) { return pupilsGame(slips, seed); });
    }
    return players;
}

/// Whether a larger tile than any on the board was built later, before each move.
std::vector<bool> outcomesIn(const Game& game)
{
    std::vector<bool> outcomes;
    forEachMove(game, [&](std::size_t /*move*/, const Board& before, const Board& /*after*/) {
        outcomes.push_back(game.board().topTile() > before.topTile());
    });
    return outcomes;
}

/// Adds moves drawn evenly from games by one player, or by one crowd, who together make about `moves` moves.
void observe(const Coach& coach, const std::function<Game(Seed)>& play, std::size_t moves, Random& random,
             std::vector<Observation>& observations)
{
    constexpr int movesAnObservation = 10;
    for (std::size_t made = 0; made < moves;) {
        const Game game = play(Seed{random.next()});
        const std::vector<bool> outcomes = outcomesIn(game);
        // A long game counts for no more than the player's share of the moves.
        const auto stride = static_cast<int>(movesAnObservation * (1 + game.moveCount() / moves));
        std::size_t move = 0;
        forEachMeasures(coach, game, [&](const ChanceMeasures& measures) {
            if (random.below(stride) == 0)
                observations.push_back({measures, outcomes[move]});
            ++move;
        });
        made += game.moveCount();
    }
}

} // namespace

void fitChances(const Settings& settings)
{
    const Coach coach(settings.weights());
    const std::size_t moves = settings.count("moves", 80'000);
    Random random(Seed{1});
    const auto observeAll = [&](std::span<const Sitter> sitters, std::size_t movesEach) {
        std::vector<Observation> observations;
        for (const Sitter& sitter : sitters)
            observe(coach, [&](Seed seed) { return sitter.play(coach, seed); }, movesEach, random, observations);
        return observations;
    };
    std::vector<Observation> classic = observeAll(classicSitters(), moves);
    for (const int slips : {0, 1, 3, 8, 25})
        observe(coach, [slips](Seed seed) { return pupilsGame(slips, seed); }, moves, random, classic);
    // Drawn afresh for each game, the strong ones would make nearly all the moves; so each plays several short games or
    // one long one.
    for (std::size_t stranger = 0; stranger < moves / 60; ++stranger) {
        const Player player = strangerOf(Seed{random.next()});
        observe(coach, [&](Seed seed) { return gameOf(player, {}, seed); }, 2000, random, classic);
    }
    std::printf("#pragma once\n\n#include \"engine/coach/chance.h\"\n\n"
                "// Written by `coach_bench fit-chance`.\nnamespace twenty48::coach {\n\n");
    printModel("classicChances", fitChanceModel(classic));
    printModel("otherChances", fitChanceModel(observeAll(otherSitters(), moves / 2)));
    std::printf("} // namespace twenty48::coach\n");
    requireWeights(coach);
}

void checkChances(const Settings& settings)
{
    constexpr std::size_t bins = 5;
    constexpr double leastShareOfMoves = 0.02;
    const Coach coach(settings.weights());
    const std::size_t games = settings.count("games", 600);
    std::printf(
        "Chance shown, and how often it came true, in fifths of the scale that hold 2%% of the moves or more\n");
    for (const auto& [name, play] : unseenPlayers(coach, settings.size())) {
        std::array<double, bins> moves{};
        std::array<double, bins> shown{};
        std::array<double, bins> happened{};
        double allMoves = 0;
        double shownInVain = 0;
        double movesInVain = 0;
        for (std::uint64_t seed = 1; seed <= games; ++seed) {
            const Game game = play(Seed{settings.count("seed", 1000) + seed});
            const std::vector<bool> outcomes = outcomesIn(game);
            const std::vector<float> chances = chancesOf(coach, game);
            for (std::size_t move = 0; move < chances.size(); ++move) {
                const std::size_t bin = std::min(static_cast<std::size_t>(chances[move] * bins), bins - 1);
                ++moves[bin];
                shown[bin] += chances[move];
                happened[bin] += outcomes[move] ? 1 : 0;
                ++allMoves;
                shownInVain += outcomes[move] ? 0 : chances[move];
                movesInVain += outcomes[move] ? 0 : 1;
            }
        }
        double worst = 0;
        double mean = 0;
        std::printf("%-38s %5.0f moves ", name.c_str(), allMoves / static_cast<double>(games));
        for (std::size_t bin = 0; bin < bins; ++bin) {
            mean += 100 * std::abs(shown[bin] - happened[bin]) / allMoves;
            if (moves[bin] < leastShareOfMoves * allMoves)
                continue;
            std::printf(" %2.0f:%2.0f", 100 * shown[bin] / moves[bin], 100 * happened[bin] / moves[bin]);
            worst = std::max(worst, 100 * std::abs(shown[bin] - happened[bin]) / moves[bin]);
        }
        std::printf("  off by %.1f on average, %.1f at worst; %.0f shown for a tile never built\n", mean, worst,
                    100 * shownInVain / movesInVain);
        std::fflush(stdout);
    }
    requireWeights(coach);
}

} // namespace twenty48::coach::bench
