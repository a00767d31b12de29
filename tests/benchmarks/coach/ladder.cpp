#include "tests/benchmarks/coach/late_boards.h"
#include "tests/benchmarks/coach/measure.h"
#include "tests/benchmarks/coach/people.h"

#include "engine/coach/review.h"

#include <algorithm>
#include <cmath>
#include <cstdio>
#include <numeric>

namespace twenty48::coach::bench {
namespace {

constexpr std::array ladder{
    Person{Style::Indifferent},        Person{Style::SnakeWeights, 1, 40}, Person{Style::CornerWeights, 1, 10},
    Person{Style::Merger, 1, 5},       Person{Style::SnakeWeights, 2, 15}, Person{Style::Block, 1, 5},
    Person{Style::Merger, 2, 2},       Person{Style::CornerWeights, 2, 3}, Person{Style::Snake, 2, 5},
    Person{Style::SnakeWeights, 2, 1}, Person{Style::Block, 2, 1},         Person{Style::Snake, 3, 0},
};

/// Tied values share the mean of their ranks.
std::vector<double> ranksOf(std::span<const double> values)
{
    std::vector<double> sorted(values.begin(), values.end());
    std::ranges::sort(sorted);
    std::vector<double> ranks;
    for (const double value : values) {
        const auto [first, last] = std::ranges::equal_range(sorted, value);
        ranks.push_back(static_cast<double>((first - sorted.begin()) + (last - sorted.begin()) - 1) / 2);
    }
    return ranks;
}

double spearman(std::span<const double> one, std::span<const double> other)
{
    const std::vector<double> first = ranksOf(one);
    const std::vector<double> second = ranksOf(other);
    const auto count = static_cast<double>(first.size());
    const auto covariance = [&](const std::vector<double>& left, const std::vector<double>& right) {
        return std::inner_product(left.begin(), left.end(), right.begin(), 0.0) / count - std::pow((count - 1) / 2, 2);
    };
    return covariance(first, second) / std::sqrt(covariance(first, first) * covariance(second, second));
}

/// The interval is from resampling the games.
Estimate rankCorrelation(std::span<const double> one, std::span<const double> other)
{
    Random random(Seed{1});
    std::vector<double> resampled(1000);
    for (double& correlation : resampled) {
        std::vector<double> first;
        std::vector<double> second;
        while (first.size() < one.size()) {
            const int game = random.below(static_cast<int>(one.size()));
            first.push_back(one[game]);
            second.push_back(other[game]);
        }
        correlation = spearman(first, second);
    }
    std::ranges::sort(resampled);
    return {spearman(one, other), resampled[25], resampled[974]};
}

/// One player's games as the coach sees them. Each figure has a sample for each game.
struct Grading {
    std::vector<double> accuracies;
    std::vector<double> accusedShares;
    std::vector<double> roughShares;
    std::vector<double> mistakes;
    std::vector<double> blunders;
    Share telling;

    void print() const
    {
        const auto mean = [](std::span<const double> samples, double scale, int decimals) {
            Estimate estimate = meanOf(samples);
            estimate.low = std::max(estimate.low, 0.0);
            return withInterval(estimate, scale, decimals);
        };
        std::printf(
            "    accuracy %s, accused %s%%, rough %s%%; a game has %s mistakes, %s blunders; shown for %zu of %zu\n",
            mean(accuracies, 1, 1).c_str(), mean(accusedShares, 100, 2).c_str(), mean(roughShares, 100, 0).c_str(),
            mean(mistakes, 1, 1).c_str(), mean(blunders, 1, 1).c_str(), telling.count, telling.total);
        std::fflush(stdout);
    }
};

class Examiner {
public:
    explicit Examiner(const Settings& settings)
        : m_coach(settings.weights(), settings.cache()),
          m_mostMoves(std::max<std::size_t>(settings.count("moves", 400), 1))
    {
    }

    /// A long game is graded on moves spread evenly over it, which can only blur its accuracy.
    void grade(const Game& game, Grading& report)
    {
        const std::size_t graded = std::min(game.moveCount(), m_mostMoves);
        if (graded == 0)
            return;
        std::vector<GradedMove> verdicts;
        for (std::size_t index = 0; index < graded; ++index) {
            const std::size_t move = (2 * index + 1) * game.moveCount() / (2 * graded);
            verdicts.push_back(judge(m_coach, game.rules(), game.positionAt(move).board, game.turns()[move]));
        }
        requireWeights(m_coach);
        const auto share = [&](auto value, auto member) {
            return static_cast<double>(std::ranges::count(verdicts, value, member)) / static_cast<double>(graded);
        };
        const double mistakes = share(Grade::Mistake, &GradedMove::grade);
        const double blunders = share(Grade::Blunder, &GradedMove::grade);
        const Summary summary = summarise(verdicts);
        report.accuracies.push_back(summary.accuracy);
        report.telling.add(summary.isTelling);
        report.accusedShares.push_back(mistakes + blunders);
        report.roughShares.push_back(share(true, &GradedMove::rough));
        report.mistakes.push_back(mistakes * static_cast<double>(game.moveCount()));
        report.blunders.push_back(blunders * static_cast<double>(game.moveCount()));
    }

private:
    Coach m_coach;
    std::size_t m_mostMoves;
};

} // namespace

void accuracyBySkill(const Settings& settings)
{
    const Rules rules = Rules::classic(settings.size());
    if (rules.size != Size{3, 3} && rules.size != Size{3, 4} && rules.size != Size{4, 4})
        throw std::invalid_argument("size must be 3, 3x4 or 4");
    const std::size_t games = std::max<std::size_t>(settings.count("games", 20), 2);
    Examiner examiner(settings);
    std::vector<double> skills;
    std::vector<double> scores;
    std::vector<double> accuracies;
    std::uint64_t nextSeed = settings.count("seed", 1) * 1'000'000;
    for (const Person& person : ladder) {
        Results results;
        Grading report;
        // Playing is cheaper than grading, so skill is measured on more games.
        while (results.games() < 4 * games) {
            const Seed seed{nextSeed++};
            const Game game = gameOf(person.player(rules.size, seed), rules, seed);
            results.add(game);
            if (results.games() <= games) {
                examiner.grade(game, report);
                scores.push_back(static_cast<double>(game.score().points()));
            }
        }
        std::printf("%s: mean score %s\n", person.name().c_str(), withInterval(results.meanScore()).c_str());
        report.print();
        skills.resize(scores.size(), results.meanScore().value);
        accuracies.insert(accuracies.end(), report.accuracies.begin(), report.accuracies.end());
    }
    Share underTen;
    for (std::size_t game = 0; game < accuracies.size(); ++game) {
        if (skills[game] >= 2 * skills.front())
            underTen.add(accuracies[game] < 10);
    }
    std::printf("under 10, for players with twice random play's score: %s\n", underTen.text(1).c_str());
    std::printf("rank correlation of one game's accuracy, over %zu games: with skill %s, with its score %s\n",
                accuracies.size(), withInterval(rankCorrelation(accuracies, skills), 1, 2).c_str(),
                withInterval(rankCorrelation(accuracies, scores), 1, 2).c_str());
}

void accuracyOfOpenings(const Settings& settings)
{
    const Coach coach(settings.weights());
    Examiner examiner(settings);
    for (const auto& [level, moves] : {std::pair(Level::Fast, 200U), std::pair(Level::Normal, 400U)}) {
        Grading report;
        for (std::uint64_t game = 0; game < settings.count("games", 20); ++game)
            examiner.grade(
                gameOf(playerOf(coach, {}, level), {}, Seed{settings.count("seed", 1) * 1'000'000 + game}, moves),
                report);
        std::printf("%s, first %u moves:\n", std::string(nameOf(level)).c_str(), moves);
        report.print();
    }
}

void accuracyOfStrongPlay(const Settings& settings)
{
    const std::size_t games = std::max<std::size_t>(settings.count("games", 4), 2);
    const std::uint64_t firstSeed = settings.count("seed", 1) * 1'000'000;
    Examiner examiner(settings);
    for (const Style style : {Style::Snake, Style::Block}) {
        const Person person{.style = style, .plies = 3, .careful = true};
        Results results;
        Grading report;
        while (results.games() < games) {
            const Seed seed{firstSeed + results.games()};
            const Game game = gameOf(person.player(Rules().size, seed), Rules(), seed);
            results.add(game);
            examiner.grade(game, report);
        }
        std::printf("%s: mean score %s, 4096 in %s%%\n", person.name().c_str(),
                    withInterval(results.meanScore()).c_str(),
                    withInterval(results.reached(Tile::fromRank(12)), 100).c_str());
        report.print();
    }
    for (const Formation formation : {Formation::Snake, Formation::Block}) {
        for (const int largeTiles : {5, 6}) {
            const LateEndgame endgame(formation, largeTiles);
            Grading report;
            for (std::size_t game = 0; game < 4 * games; ++game)
                examiner.grade(endgame.play(Tile::fromRank(7 + largeTiles), 0, Seed{firstSeed + game}), report);
            std::printf("best play by an exact table, %s:\n", endgame.name().c_str());
            report.print();
        }
    }
}

} // namespace twenty48::coach::bench
