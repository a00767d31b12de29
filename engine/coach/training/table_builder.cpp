#include "engine/coach/training/table_builder.h"

#include "engine/coach/endgame/endgame_solver.h"
#include "engine/coach/support/sealed_file.h"
#include "engine/coach/training/handover.h"
#include "engine/coach/training/table_packing.h"

namespace twenty48::coach {
namespace {

EndgameTable solved(const TablePlan& plan, const SolveProgress& progress)
{
    const Endgame& endgame = plan.subject.endgame;
    if (plan.checkpoint && std::filesystem::exists(*plan.checkpoint))
        return EndgameTable::load(*plan.checkpoint, endgame);
    if (plan.checkpoint)
        checkWritable(*plan.checkpoint);
    constexpr Bitboard nothingAbove64InTheFarRow{0x6666ffffffffffff};
    EndgameJob job{endgame, openingsOf(endgame), Pruning{110, plan.subject.overshoot, nothingAbove64InTheFarRow},
                   plan.threads};
    constexpr int sumOfTenMoves = 22;
    Handover handover(endgame, plan.subject.overshoot + sumOfTenMoves);
    // With three walls or six, the goal tile sets off merges that leave no second row to hold.
    if (std::popcount(endgame.walls.occupied()) % 3 != 0)
        job.winValue = [&](Bitboard won) { return std::max(handover.valueOf(won), 0.F); };
    EndgameTable table = *solveEndgame(job, progress);
    // As the checkpoint will, so that a table packed from it comes out the same.
    table.roundAsInFile();
    if (plan.checkpoint)
        table.save(*plan.checkpoint);
    return table;
}

} // namespace

TableCounts buildTable(const TablePlan& plan, const SolveProgress& progress)
{
    checkWritable(plan.out);
    const EndgameTable whole = solved(plan, progress);
    const EndgameTable packed = packTable(whole, plan.subject.bytes);
    packed.save(plan.out);
    return {whole.boardCount(), packed.boardCount()};
}

} // namespace twenty48::coach
