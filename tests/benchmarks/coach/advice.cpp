#include "engine/coach/core/simple_players.h"
#include "tests/benchmarks/coach/measure.h"
#include "tests/benchmarks/coach/people.h"
#include "tests/support/lesson_rules.h"

#include <cstdio>

namespace twenty48::coach::bench {
namespace {

Player followerOf(const std::vector<LessonRule>& skipped)
{
    return [pupil = LessonPlayer(skipped)](const Board& board) { return pupil.move(Bitboard::of(board)); };
}

/// Takes the move that scores most, and of equals any.
Player pointChaser(Seed seed)
{
    return [random = Random(seed)](const Board& board) mutable {
        const Bitboard bits = Bitboard::of(board);
        const Slides slides = Grid<4, 4>::slides(bits);
        MoveValues values;
        for (std::size_t move = 0; move < values.size(); ++move) {
            if (slides.boards[move] != bits)
                values[move] = slides.points(move) + random.below(1000) / 1000.0;
        }
        return bestOf(values);
    };
}

/// Through the engine's own games, so that the pupil's bitboards are not their own judge.
void printResults(const std::string& name, const Player& player, std::size_t games, std::uint64_t firstSeed)
{
    Results results;
    for (std::uint64_t game = 0; game < games; ++game)
        results.add(gameOf(player, {}, Seed{firstSeed + game}));
    std::printf("%-40s 2048: %-22s mean score %s\n", name.c_str(),
                withInterval(results.reached(Rules().goal), 100, 1).c_str(), withInterval(results.meanScore()).c_str());
}

} // namespace

void followAdvice(const Settings& settings)
{
    const std::size_t games = settings.count("games", 2000);
    const std::uint64_t seed = settings.count("seed", 1);
    const auto print = [&](const std::string& name, const Player& player) { printResults(name, player, games, seed); };
    const std::vector rulesOfPlace{LessonRule::Corner,    LessonRule::AnchorRow, LessonRule::LockRow,
                                   LessonRule::NeverLift, LessonRule::KeepAMove, LessonRule::Chain,
                                   LessonRule::Feed,      LessonRule::SmallOnTop};

    print("follows the lessons", followerOf({}));
    print("the same, with 1% of moves at random", withSlips(followerOf({}), 1, Seed{seed}));
    print("goes for points", pointChaser(Seed{seed}));
    print("goes for merges and pairs", Person{Style::Merger}.player({}, Seed{seed}));
    print("merges, lines up pairs, avoids the end", followerOf(rulesOfPlace));
    print("only pushes large tiles to a corner", Person{Style::CornerWeights}.player({}, Seed{seed}));
    for (const LessonRule rule : allLessonRules)
        print("follows all but " + std::string(testing::maximOf(rule)), followerOf({rule}));
}

} // namespace twenty48::coach::bench
