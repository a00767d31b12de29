#include "engine/coach/report.h"

#include "engine/coach/review/summary.h"
#include "engine/coach/teaching/chance.h"
#include "engine/coach/teaching/flaw.h"
#include "engine/coach/teaching/for_each_move.h"

namespace twenty48::coach {

Report reportOn(const Coach& coach, const Game& game, std::span<const Verdict> verdicts, const std::stop_token& stop)
{
    Report report;
    std::set<std::size_t> givenAway;
    forEachMove(game, [&](std::size_t move, const Board& before, const Board& /*after*/) {
        if (givesAnchorForNothing(game.rules(), before, verdicts[move]))
            givenAway.insert(move);
    });
    report.milestones = milestonesOf(game);
    const std::vector<Slip> slips = slipsOf(game, verdicts, stop);
    report.summary = summariseKnowing(givenAway, verdicts, game.isOver() ? Ending::Lost : Ending::Open);
    report.chances = chancesOf(coach, game, stop);
    if (stop.stop_requested())
        return report;
    report.tally = tallyOf(slips, game);
    report.habits = habitsAmong(slips, report.tally);
    report.story = storyOf(game, report.summary, report.tally);
    report.praise = praiseOf(game, verdicts, report.chances, report.tally);
    return report;
}

} // namespace twenty48::coach
