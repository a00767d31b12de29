#include "engine/coach/practice/puzzle.h"
#include "engine/coach/puzzle_generator.h"
#include "engine/coach/review.h"
#include "engine/coach/review/board_features.h"
#include "engine/move.h"
#include "tests/benchmarks/coach/measure.h"
#include "tests/benchmarks/coach/people.h"
#include "tests/benchmarks/coach/rollouts.h"
#include "tests/support/games.h"

#include <algorithm>
#include <cstdio>

namespace twenty48::coach::bench {
namespace {

constexpr std::array everyDifficulty{Difficulty::Easy, Difficulty::Medium, Difficulty::Hard};

/// A puzzle as the simulated people want it, who all build along the top row from the left.
struct Posed {
    Board board;
    Direction best;
    Direction tempting;
};

Posed posedForPeople(const Puzzle& puzzle)
{
    constexpr std::array clockwise{Direction::Up, Direction::Down, Direction::Right, Direction::Left};
    const auto mirrored = [](Direction move) { return move <= Direction::Right ? opposite(move) : move; };
    std::vector<Posed> images;
    Posed image{puzzle.board, puzzle.verdict.best, puzzle.verdict.played};
    for (int quarter = 0; quarter < 4; ++quarter) {
        image = {testing::rotated(image.board), clockwise[indexOf(image.best)], clockwise[indexOf(image.tempting)]};
        Posed mirror{image.board, mirrored(image.best), mirrored(image.tempting)};
        for (std::size_t row = 0; row < 4; ++row)
            std::ranges::reverse(mirror.board.tiles().subspan(4 * row, 4));
        images.insert(images.end(), {image, mirror});
    }
    return std::ranges::max(images, {}, [](const Posed& posed) {
        double weight = 0;
        for (int index = 0; index < 16; ++index)
            weight += static_cast<double>(posed.board.tiles()[index].value()) * (4 - index % 4) / (1 << index / 4 * 2);
        return weight;
    });
}

std::vector<Puzzle> generateAll(const Settings& settings, const Coach& coach)
{
    std::vector<Puzzle> puzzles;
    Random seeds(Seed{settings.count("seed", 1)});
    for (const Habit habit : allHabits) {
        std::vector<double> times;
        Share found, asWanted, threeMoves;
        for (std::size_t round = 0; round < settings.count("each", 10); ++round) {
            for (const Difficulty wanted : everyDifficulty) {
                const double start = threadSeconds();
                const std::optional<Puzzle> puzzle = generatePuzzle(coach, habit, wanted, Seed{seeds.next()});
                times.push_back(1000 * (threadSeconds() - start));
                requireWeights(coach);
                found.add(puzzle.has_value());
                if (!puzzle)
                    continue;
                asWanted.add(puzzle->difficulty == wanted);
                threeMoves.add(std::ranges::count_if(
                                   allDirections, [&](Direction move) { return canMove(puzzle->board, move); }) >= 3);
                puzzles.push_back(*puzzle);
            }
        }
        std::ranges::sort(times);
        std::printf("%-17s found %zu of %zu, %zu of the difficulty wanted, %zu with three moves or more; median %.0f "
                    "ms, slowest %.0f ms\n",
                    std::string(nameOf(habit)).c_str(), found.count, found.total, asWanted.count, threeMoves.count,
                    times[times.size() / 2], times.back());
        std::fflush(stdout);
    }
    return puzzles;
}

void confirmAnswers(const std::vector<Puzzle>& puzzles, const Person& person, std::size_t count)
{
    const Rollouts rollouts{person.player(Rules().size, Seed{1}), count, 80};
    // One for each habit, and the last for all.
    std::array<Share, allHabits.size() + 1> overTempting;
    std::array<Share, allHabits.size() + 1> overAll;
    for (const Puzzle& puzzle : puzzles) {
        const Posed posed = posedForPeople(puzzle);
        MoveValues lasted;
        for (const Direction move : allDirections) {
            if (canMove(posed.board, move))
                lasted[indexOf(move)] = rollouts.after(posed.board, move, Seed{1}).movesLasted;
        }
        for (const std::size_t row : {indexOf(*puzzle.habit()), allHabits.size()}) {
            overTempting[row].add(lasted[indexOf(posed.best)] > lasted[indexOf(posed.tempting)]);
            overAll[row].add(
                std::ranges::count_if(lasted, [&](auto moves) { return moves >= lasted[indexOf(posed.best)]; }) == 1);
        }
    }
    std::printf("rollouts by %s last longer after the answer than after the tempting move; than after any other:\n",
                person.name().c_str());
    for (std::size_t row = 0; row < overAll.size(); ++row) {
        if (overAll[row].total > 0)
            std::printf("  %-17s %s; %s\n",
                        row < allHabits.size() ? std::string(nameOf(allHabits[row])).c_str() : "all",
                        overTempting[row].text().c_str(), overAll[row].text().c_str());
    }
    std::fflush(stdout);
}

void countMisses(const std::vector<Puzzle>& puzzles, const Person& person)
{
    const Player player = person.player(Rules().size, Seed{1});
    std::map<Difficulty, Share> missed;
    for (const Puzzle& puzzle : puzzles) {
        const Posed posed = posedForPeople(puzzle);
        missed[puzzle.difficulty].add(player(posed.board) != posed.best);
    }
    std::printf("  %-22s", person.name().c_str());
    for (const Difficulty difficulty : everyDifficulty)
        std::printf(" %-16s", missed[difficulty].text().c_str());
    std::printf("\n");
}

void countOwnMistakes(const Coach& coach, const Person& person, std::size_t games)
{
    std::vector<Puzzle> puzzles;
    Share threeMoves, lastMoves;
    double slowest = 0;
    for (std::uint64_t seed = 0; seed < games; ++seed) {
        const Game game = gameOf(person.player(Rules().size, Seed{seed}), Rules(), Seed{seed});
        const std::vector<GradedMove> verdicts = review(coach, Rules(), game.setup().start.board, game.turns());
        const double start = threadSeconds();
        const std::vector<std::size_t> moves = puzzleMovesOf(game, verdicts);
        slowest = std::max(slowest, threadSeconds() - start);
        for (const std::size_t move : moves) {
            const Puzzle puzzle = Puzzle::of(Rules(), game.positionAt(move).board, verdicts[move]);
            if (!holdsForPeople(coach, puzzle))
                continue;
            puzzles.push_back(puzzle);
            threeMoves.add(legalMoveCount(verdicts[move].losses) >= 3);
            lastMoves.add(move + 5 >= verdicts.size());
        }
    }
    std::printf("%s: %zu puzzles from %zu games, %s%% with three moves or more, %s%% from the last five moves; chosen "
                "in %.0f ms at most\n ",
                person.name().c_str(), puzzles.size(), games, threeMoves.text().c_str(), lastMoves.text().c_str(),
                1000 * slowest);
    for (const Habit habit : allHabits)
        std::printf(" %s %td", std::string(nameOf(habit)).c_str(), std::ranges::count(puzzles, habit, &Puzzle::habit));
    std::printf("\n");
    confirmAnswers(puzzles, Person{Style::Snake}, 400);
}

} // namespace

void ownPuzzles(const Settings& settings)
{
    const Coach coach(settings.weights());
    for (const Person& person : {Person{Style::SnakeWeights, 1, 15}, Person{Style::Snake, 1, 5}})
        countOwnMistakes(coach, person, settings.count("games", 20));
    requireWeights(coach);
}

void puzzleQuality(const Settings& settings)
{
    const Coach coach(settings.weights());
    const std::vector<Puzzle> puzzles = generateAll(settings, coach);
    std::printf("percent missed at each difficulty, the easiest first:\n");
    for (const Person& person : {Person{Style::Merger}, Person{Style::SnakeWeights}, Person{Style::Snake},
                                 Person{Style::CornerWeights, 2}, Person{Style::Block, 2}, Person{Style::Snake, 3}})
        countMisses(puzzles, person);
    for (const Person& person : {Person{Style::Snake}, Person{Style::Block}, Person{Style::Snake, 2, 5}})
        confirmAnswers(puzzles, person, settings.count("rollouts", 200));
}

} // namespace twenty48::coach::bench
