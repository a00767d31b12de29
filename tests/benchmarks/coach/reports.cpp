#include "engine/coach/report.h"
#include "engine/coach/review/flaw.h"
#include "tests/benchmarks/coach/graded_games.h"
#include "tests/benchmarks/coach/people.h"
#include "tests/benchmarks/coach/planted_habits.h"
#include "tests/benchmarks/coach/rollouts.h"

#include <algorithm>
#include <cstdio>

namespace twenty48::coach::bench {
namespace {

/// The habits that are named in each of `games` games of 200 moves or more, in which a planted habit had at least three
/// chances to show.
std::vector<std::vector<Habit>> habitsNamed(const Settings& settings, const Grader& grader, const Person& person,
                                            std::optional<Habit> planted, Urge urge = {})
{
    constexpr std::size_t leastMoves = 200;
    const std::size_t games = settings.count("games", 20);
    std::vector<std::vector<Habit>> named;
    for (std::uint64_t tried = 0; named.size() < games && tried < 20 * games; ++tried) {
        const Seed seed{settings.count("seed", 1000) + tried};
        const Player careful = person.player({}, seed);
        std::size_t givenIn = 0;
        const Game game = gameOf(planted ? withHabit(careful, *planted, seed, urge, &givenIn) : careful, {}, seed,
                                 settings.count("moves", 1200));
        if (game.moveCount() < leastMoves || (planted && givenIn < 3))
            continue;
        const std::vector<Choice> choices = choicesOf(game, grader.grade(game).verdicts);
        named.emplace_back();
        for (const HabitCost& habit : habitsAmong(choices, tallyOf(choices, game)))
            named.back().push_back(habit.habit);
    }
    return named;
}

/// By a player who consults no network, and builds at the top left.
bool couldBeSaved(const Board& board, Direction best)
{
    static const Rollouts rollouts{Person{Style::Snake, 2}.player({}, Seed{1}), 20, 50};
    const Corner corner = cornerOf(Bitboard::of(board));
    const Board turned = upright(Bitboard::of(board), corner).toBoard({});
    return rollouts.after(turned, imageOf(best, static_cast<std::size_t>(corner)), Seed{1}).survival >= 0.5;
}

} // namespace

void plantHabits(const Settings& settings)
{
    const Grader grader(settings);
    std::array<std::array<Share, 2>, allHabits.size()> found;
    std::array<Share, allHabits.size()> namedWithout;
    for (const Style style : {Style::Snake, Style::Block, Style::CornerWeights}) {
        const Person person{style, 2, 1};
        for (const std::vector<Habit>& named : habitsNamed(settings, grader, person, {})) {
            for (const Habit habit : plantableHabits)
                namedWithout[indexOf(habit)].add(std::ranges::count(named, habit) > 0);
        }
        for (const Habit habit : plantableHabits) {
            for (const Urge urge : {Urge::NowAndThen, Urge::EverySecondChance}) {
                for (const std::vector<Habit>& named : habitsNamed(settings, grader, person, habit, urge)) {
                    const bool leads = std::ranges::find(named, habit) - named.begin() <
                                       std::min<std::ptrdiff_t>(std::ssize(named), 2);
                    found[indexOf(habit)][static_cast<std::size_t>(urge)].add(leads);
                }
            }
        }
    }
    for (const Habit habit : plantableHabits) {
        std::printf("%-17s in the top two: now and then %s, at every second chance %s; not planted, named: %s\n",
                    std::string(nameOf(habit)).c_str(), found[indexOf(habit)][0].text().c_str(),
                    found[indexOf(habit)][1].text().c_str(), namedWithout[indexOf(habit)].text().c_str());
    }
}

void checkReports(const Settings& settings)
{
    const Grader grader(settings);
    const Coach coach(settings.weights());
    Share unexplained;
    Share savable;
    Share ofOneMove;
    Share ofAnchor;
    Share withHabits;
    for (const Person person :
         {Person{Style::Indifferent}, Person{Style::SnakeWeights, 1, 15}, Person{Style::CornerWeights, 1, 5},
          Person{Style::Merger, 1, 10}, Person{Style::Block, 1, 8}, Person{Style::Snake, 2, 10}}) {
        for (std::uint64_t played = 0; played < settings.count("games", 20); ++played) {
            const Seed seed{settings.count("seed", 1000) + played};
            const auto [game, verdicts] = grader.grade(gameOf(person.player({}, seed), {}, seed));
            const auto flawAt = [&](std::size_t move) {
                return flawOf({}, game.positionAt(move).board, verdicts[move].played, verdicts[move].best);
            };
            for (std::size_t move = 0; move < verdicts.size(); ++move) {
                if (isFlagged(verdicts[move].grade))
                    unexplained.add(flawAt(move).kind == Flaw::Kind::WorseLater);
            }
            const Report report = reportOn(coach, game, verdicts);
            for (const TurningPoint point : report.summary.turningPoints) {
                savable.add(couldBeSaved(game.positionAt(point.move).board, verdicts[point.move].best));
                ofAnchor.add(!point.unlucky && flawAt(point.move).givesAway());
            }
            ofOneMove.add(report.story.kind == Story::Kind::Error);
            withHabits.add(!report.habits.empty());
        }
    }
    std::printf("Flagged moves with no reason but harder boards: %s\n", unexplained.text(1).c_str());
    std::printf("Turning points from which a careful player lasts 50 moves half the time: %s\n",
                savable.text().c_str());
    std::printf("Stories of one error: %s\n", ofOneMove.text().c_str());
    std::printf("Turning points that gave away the corner or anchor row: %s\n", ofAnchor.text().c_str());
    std::printf("Games with a habit named: %s\n", withHabits.text().c_str());
}

} // namespace twenty48::coach::bench
