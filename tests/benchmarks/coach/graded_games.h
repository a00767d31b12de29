#pragma once

#include "engine/coach/review.h"
#include "tests/benchmarks/coach/measure.h"

namespace twenty48::coach::bench {

struct GradedGame {
    Game game;
    std::vector<GradedMove> verdicts;
};

/// Reviews whole games, and keeps their verdicts in the cache folder, so that a long run can be stopped and taken up.
class Grader {
public:
    explicit Grader(const Settings& settings);

    GradedGame grade(Game game) const;

private:
    Coach m_coach;
    std::filesystem::path m_folder;
};

} // namespace twenty48::coach::bench
