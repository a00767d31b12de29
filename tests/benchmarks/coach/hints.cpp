#include "engine/coach/hint.h"
#include "engine/coach/review/board_features.h"
#include "engine/coach/support/machine.h"
#include "engine/move.h"
#include "tests/benchmarks/coach/measure.h"
#include "tests/benchmarks/coach/people.h"

#include <cstdio>
#include <mutex>

namespace twenty48::coach::bench {
namespace {

enum class Asks : std::uint8_t { Never, OneInFive, WhenTight };

struct Schooling {
    const char* name;
    Asks asks;
    bool getsStrongest;
};

constexpr std::array schoolings{
    Schooling{"alone", Asks::Never, false},
    Schooling{"1 in 5: strongest", Asks::OneInFive, true},
    Schooling{"1 in 5: hint", Asks::OneInFive, false},
    Schooling{"tight: strongest", Asks::WhenTight, true},
    Schooling{"tight: hint", Asks::WhenTight, false},
};

constexpr int mostCellsWhenTight = 2;

struct Schooled {
    Game game;
    /// Of the hints on roomy boards whose corner could be kept, those that gave it up.
    Share cornersGivenUp = {};
};

/// A classic game stops when it is won.
Schooled playSchooled(const Coach& coach, const Person& person, const Schooling& schooling, const Rules& rules,
                      Seed seed, std::size_t mostMoves)
{
    Schooled result{Game(Setup::dealt(rules, seed))};
    const Player own = person.player(rules.size, seed);
    Random random(Seed{~static_cast<std::uint64_t>(seed)});
    const Player helped = [&](const Board& board) -> std::optional<Direction> {
        if (rules == Rules() && board.topTile() >= rules.goal)
            return std::nullopt;
        const bool isTight = board.emptyCount() <= mostCellsWhenTight;
        if (schooling.asks == Asks::OneInFive ? random.below(5) > 0 : schooling.asks == Asks::Never || !isTight)
            return own(board);
        const std::optional<Direction> move = schooling.getsStrongest
                                                  ? coach.advise(board, rules, hintLevel(rules)).move
                                                  : hintOn(coach, board, rules).move;
        const auto keepsIt = [&](Direction each) { return canMove(board, each) && keepsCorner(board, each); };
        if (move && !isTight && anchorOf(board) && std::ranges::any_of(allDirections, keepsIt))
            result.cornersGivenUp.add(!keepsIt(*move));
        return move;
    };
    autoplay(result.game, helped, mostMoves);
    return result;
}

std::vector<Person> learnersFor(Size size)
{
    if (size.cellCount() <= 16) {
        return {{Style::Snake, 2, 2}, {Style::Snake, 1, 3},        {Style::CornerWeights, 2, 1},
                {Style::Block, 2, 2}, {Style::SnakeWeights, 2, 1}, {Style::Merger, 2, 1}};
    }
    // With fewer slips, their games would run to days.
    const int slips = size.cellCount() <= 25 ? 5 : 50;
    return {{Style::Snake, 1, slips},
            {Style::CornerWeights, 1, slips},
            {Style::Block, 1, slips},
            {Style::SnakeWeights, 1, slips},
            {Style::Merger, 1, 2 * slips - 5}};
}

} // namespace

void takeHints(const Settings& settings)
{
    const Coach coach(settings.weights());
    const Rules rules = Rules::classic(settings.size());
    std::array<Share, 2> cornersGivenUp;
    for (const Person& person : learnersFor(rules.size)) {
        std::printf("%s\n", person.name().c_str());
        for (const Schooling& schooling : schoolings) {
            Results results;
            std::mutex mutex;
            parallelFor(settings.count("games", 300), coreCount(), [&](std::size_t index) {
                const Seed seed{settings.count("seed", 100'000) + index};
                const Schooled played =
                    playSchooled(coach, person, schooling, rules, seed, settings.count("moves", 20'000));
                const std::lock_guard lock(mutex);
                results.add(played.game);
                cornersGivenUp[schooling.getsStrongest ? 1 : 0].count += played.cornersGivenUp.count;
                cornersGivenUp[schooling.getsStrongest ? 1 : 0].total += played.cornersGivenUp.total;
            });
            std::printf("  %-18s wins %s%%, mean score %s\n", schooling.name,
                        withInterval(results.reached(rules.goal), 100).c_str(),
                        withInterval(results.meanScore()).c_str());
            std::fflush(stdout);
        }
    }
    std::printf("On roomy boards the hint gave up the corner in %s, and the strongest move in %s\n",
                cornersGivenUp[0].text(1).c_str(), cornersGivenUp[1].text(1).c_str());
    requireWeights(coach);
}

void checkOutlook(const Settings& settings)
{
    constexpr std::size_t horizon = 100;
    const Coach coach(settings.weights());
    std::printf("Of the boards in each fifth of the outlook, the percent from which the player lasted %zu moves\n",
                horizon);
    for (const Person& person :
         {Person{Style::Indifferent}, Person{Style::SnakeWeights, 1, 5}, Person{Style::Merger, 2, 2},
          Person{Style::CornerWeights, 2, 3}, Person{Style::Block, 2, 1}, Person{Style::Snake, 3, 0}}) {
        std::array<Share, 5> lasted;
        for (std::uint64_t index = 0; index < settings.count("games", 400) / (person.plies == 3 ? 8 : 1); ++index) {
            const Seed seed{settings.count("seed", 100'000) + index};
            const Game game = gameOf(person.player({}, seed), {}, seed);
            for (std::size_t move = 0; move < game.moveCount(); move += 10) {
                const double outlook = std::ranges::max(outlooksOn(coach, game.positionAt(move).board, {})).value_or(0);
                lasted[std::min<std::size_t>(static_cast<std::size_t>(5 * outlook), 4)].add(move + horizon <
                                                                                            game.moveCount());
            }
        }
        std::printf("%-34s", person.name().c_str());
        for (const Share& fifth : lasted)
            std::printf(" %3zu of %-6zu", 100 * fifth.count / std::max<std::size_t>(fifth.total, 1), fifth.total);
        std::printf("\n");
    }
    requireWeights(coach);
}

} // namespace twenty48::coach::bench
