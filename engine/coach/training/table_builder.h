#pragma once

#include "engine/coach/core/advice.h"
#include "engine/coach/endgame/endgame.h"
#include "engine/coach/endgame/endgame_table.h"
#include "engine/coach/evaluation/data_files.h"
#include "engine/coach/support/hash_map.h"

namespace twenty48::coach {

/// What a win is worth to a player who must go on from it. The merges that build a goal tile leave few small tiles,
/// and a sparse board can have no move but one that shifts the block. A table that counted every win as 1 would walk
/// into that, so a win counts as the chance of holding the block until the board has filled again.
class Handover {
public:
    /// The goal of `endgame` is the next cell in a `Block`'s second row. The block is safe once the small tiles add up
    /// to `safeSum`.
    Handover(Endgame endgame, int safeSum) : m_endgame(std::move(endgame)), m_safeSum(safeSum) {}

    float valueOf(Bitboard won);

private:
    struct Held {
        Bitboard key;
        float chance;
    };

    float chanceOfHolding(Bitboard afterstate, int smallSum);

    Endgame m_endgame;
    int m_safeSum;
    HashMap<Held> m_known;
};

/// Keeps the afterstates of a solved table that best play meets most often, in a file of at most `maxBytes`.
/// Throws `DataFileError` if not even an empty table fits.
EndgameTable packTable(const EndgameTable& solved, std::size_t maxBytes);

struct TablePlan {
    ShippedEndgame subject;
    std::filesystem::path out;
    /// The whole solved table: read if it exists, and otherwise written.
    std::optional<std::filesystem::path> checkpoint = {};
    unsigned threads = 1;
};

struct TableCounts {
    std::size_t solved = 0;
    std::size_t kept = 0;
};

/// Solves an endgame and writes its packed table, which is the same on any number of threads. Throws `DataFileError`.
TableCounts buildTable(const TablePlan& plan, const SolveProgress& progress = {});

} // namespace twenty48::coach
