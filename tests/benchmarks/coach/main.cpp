#include "tests/benchmarks/coach/measure.h"

#include <algorithm>
#include <cstdio>
#include <vector>

namespace {

using namespace twenty48::coach::bench;

struct Benchmark {
    const char* name;
    const char* settings;
    const char* summary;
    void (*run)(const Settings&);
};

constexpr std::array benchmarks{
    Benchmark{"strength", "level games size seed threads moves from until", "score and processor time a move",
              strength},
    Benchmark{"playouts", "", "random moves a second on the bitboard, and the network on each code path", playouts},
    Benchmark{"first-hint", "", "time and memory for the first hint", firstHint},
    Benchmark{"exact", "games", "exact values of the small boards, with time, memory and disk", exactValues},
    Benchmark{"endgames", "part names attempts", "time, memory, pruning error and success of endgame tables", endgames},
    Benchmark{"review-time", "size", "time to review 1,000 moves under many rules", reviewTime},
    Benchmark{"accuracy", "games size seed moves cache", "accuracy on a ladder of simulated people", accuracyBySkill},
    Benchmark{"strong", "games seed moves", "accuracy of strong play in styles that are not the coach's",
              accuracyOfStrongPlay},
    Benchmark{"puzzles", "each rollouts seed", "whether other players confirm the puzzles' answers and difficulties",
              puzzleQuality},
    Benchmark{"own-puzzles", "games", "the puzzles that are kept from simulated people's games", ownPuzzles},
    Benchmark{"competence", "part boards rollouts cache", "each evaluator's grades against exact values or rollouts",
              competence},
    Benchmark{"blunders", "blunders rollouts", "whether rollouts confirm the moves graded blunder", confirmBlunders},
    Benchmark{"habits", "games seed moves cache", "whether habits planted in simulated people are named", plantHabits},
    Benchmark{"reports", "games seed cache", "reasons and turning points in beginners' games", checkReports},
    Benchmark{"hints", "games size seed moves", "whether simulated learners gain from hints", takeHints},
    Benchmark{"openings", "games seed", "accuracy of the coach's own weaker levels in the opening", accuracyOfOpenings},
    Benchmark{"outlook", "games seed", "how long other players last from boards of each outlook", checkOutlook},
    Benchmark{"planted", "games rollouts", "whether blunders planted in strong games are found", plantBlunders},
    Benchmark{"lessons", "games seed", "how often players reach 2048 with and without the lessons", followAdvice},
    Benchmark{"rivals", "games size seed", "scores of the five levels, and who beats them", raceLevels},
};

/// `arguments` are a benchmark's name and its settings. False if there is none of that name.
bool run(const std::vector<std::string>& arguments)
{
    const auto found = std::ranges::find(benchmarks, arguments.front(), &Benchmark::name);
    if (found != benchmarks.end())
        found->run(Settings(std::span(arguments).subspan(1), found->settings));
    return found != benchmarks.end();
}

/// Small samples, for about a minute in all. Memory is measured first, before anything else raises the peak.
void runQuickSet()
{
    const std::vector<std::vector<std::string>> quickSet{
        {"first-hint"},
        {"playouts"},
        {"strength", "level=fast", "games=100"},
        {"strength", "level=normal", "games=4"},
        {"strength", "size=3", "games=200"},
        {"review-time", "size=4"},
        {"accuracy", "games=3", "moves=200"},
        {"puzzles", "each=1", "rollouts=30"},
        {"competence", "part=untidy", "boards=30"},
        {"blunders", "blunders=20"},
        {"planted", "games=3"},
        {"hints", "games=10"},
        {"lessons", "games=100"},
    };
    for (const std::vector<std::string>& arguments : quickSet) {
        std::printf("\ncoach_bench");
        for (const std::string& argument : arguments)
            std::printf(" %s", argument.c_str());
        std::printf("\n");
        run(arguments);
    }
}

void printUsage()
{
    std::fputs("Usage: coach_bench [BENCHMARK [weights=FOLDER] [SETTING=VALUE]...]\n"
               "With no arguments, runs a quick set.\n",
               stderr);
    for (const Benchmark& benchmark : benchmarks)
        std::fprintf(stderr, "  %-12s %s [%s]\n", benchmark.name, benchmark.summary, benchmark.settings);
}

} // namespace

int main(int argc, char** argv)
{
    try {
        if (argc < 2) {
            runQuickSet();
        } else if (!run({argv + 1, argv + argc})) {
            printUsage();
            return 2;
        }
        return 0;
    } catch (const std::exception& error) {
        std::fprintf(stderr, "coach_bench: %s\n", error.what());
        return 1;
    }
}
