#pragma once

#include "engine/coach/coach.h"
#include "engine/coach/endgame/block_endgames.h"

namespace twenty48::coach {

struct TablePlan {
    BlockEndgame subject;
    std::filesystem::path out;
    /// The whole solved table: read if it exists, and otherwise written.
    std::optional<std::filesystem::path> checkpoint = {};
    unsigned threads = 1;
};

struct TableCounts {
    std::size_t solved = 0;
    std::size_t kept = 0;
};

/// Solves an endgame and writes its packed table, which is the same on any number of threads. Throws `WeightsError`.
TableCounts buildTable(const TablePlan& plan, const SolveProgress& progress = {});

} // namespace twenty48::coach
