#include "tests/benchmarks/coach/measure.h"

#include <cstdio>

namespace {

using namespace twenty48::coach::bench;

struct Benchmark {
    const char* name;
    const char* settings;
    const char* summary;
    void (*run)(const Settings&);
};

constexpr std::array benchmarks{
    Benchmark{"strength", "level games size seed threads moves plies boards danger ceiling",
              "score and processor time a move", strength},
    Benchmark{"playouts", "", "random moves a second on the bitboard, and the network on each code path", playouts},
    Benchmark{"first-hint", "", "time and memory for the first hint", firstHint},
    Benchmark{"exact", "", "exact values of the small boards, with time and memory", exactValues},
    Benchmark{"review-time", "", "time to review 1,000 moves under many rules", reviewTime},
    Benchmark{"accuracy", "games", "accuracy and turning points of players of rising skill", accuracyBySkill},
    Benchmark{"blunders", "blunders rollouts", "whether rollouts confirm the moves graded blunder", confirmBlunders},
    Benchmark{"planted", "games rollouts", "whether blunders planted in strong games are found", plantBlunders},
};

} // namespace

int main(int argc, char** argv)
{
    const std::span arguments(argv, static_cast<std::size_t>(argc));
    for (const Benchmark& benchmark : benchmarks) {
        if (argc < 2 || std::string_view(arguments[1]) != benchmark.name)
            continue;
        try {
            benchmark.run(Settings(arguments.subspan(2), benchmark.settings));
            return 0;
        } catch (const std::exception& error) {
            std::fprintf(stderr, "coach_bench: %s\n", error.what());
            return 1;
        }
    }
    std::fputs("Usage: coach_bench BENCHMARK [weights=FOLDER] [SETTING=VALUE]...\n", stderr);
    for (const Benchmark& benchmark : benchmarks)
        std::fprintf(stderr, "  %-12s %s [%s]\n", benchmark.name, benchmark.summary, benchmark.settings);
    return 2;
}
