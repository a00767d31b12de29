#include "engine/coach/report.h"

#include "engine/coach/review/flaw.h"
#include "engine/move.h"

namespace twenty48::coach {
namespace {

Story storyOf(const Game& game, std::span<const GradedMove> moves, const Report& report)
{
    const Tile top = game.board().topTile();
    const std::optional<TurningPoint> lostAt = report.summary.lostAt;
    if (game.isWon())
        return {Story::Kind::Won, top};
    if (!lostAt)
        return {game.isOutOfTime() ? Story::Kind::OutOfTime : Story::Kind::Underway, top};
    if (!report.habits.empty() && report.habits.front().habit == Habit::NoCorner)
        return {Story::Kind::NoCorner, top};
    const Board before = game.positionAt(lostAt->move).board;
    const GradedMove& error = moves[lostAt->move];
    const bool isGrave = lostAt->unlucky || error.grade == Grade::Mistake || error.grade == Grade::Blunder;
    const bool standsOut = isGrave && std::ranges::count(report.summary.turningPoints, *lostAt) > 0;
    if (!standsOut || before.topTile() < top || lostAt->move + lastMovesOfAGame >= moves.size())
        return {Story::Kind::OutOfRoom, top};
    if (lostAt->unlucky)
        return {Story::Kind::BadTile, top};
    return {Story::Kind::Error, top, flawOf(game.rules(), before, error.played, error.best).habit()};
}

bool hasTrueOutlook(const Coach& coach, const Game& game, const Summary& summary)
{
    // Boards this small are solved, unless their grades are rough.
    constexpr int mostSolvedCells = 9;
    constexpr Tile largestChecked = Tile::fromRank(13);
    if (game.rules().size.cellCount() <= mostSolvedCells)
        return !summary.rough;
    return !summary.rough && coach.outlookNetwork(game.rules()) && game.board().topTile() <= largestChecked;
}

} // namespace

Report reportOn(const Coach& coach, const Game& game, std::span<const GradedMove> moves, const std::stop_token& stop)
{
    Report report;
    report.summary = summarise(moves, isStuck(game.board()) ? Ending::Lost : Ending::Open);
    const std::vector<Choice> choices = choicesOf(game, moves, stop);
    report.tally = tallyOf(choices, game);
    report.habits = habitsAmong(choices, report.tally);
    report.story = storyOf(game, moves, report);
    report.milestones = milestonesOf(game);
    report.endgames = endgamesIn(game, moves);
    report.hasTrueOutlook = hasTrueOutlook(coach, game, report.summary);
    return report;
}

} // namespace twenty48::coach
