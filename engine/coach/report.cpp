#include "engine/coach/report.h"

#include "engine/coach/chance.h"
#include "engine/coach/review/board_features.h"
#include "engine/coach/review/flaw.h"
#include "engine/coach/review/verdict.h"

#include <algorithm>

namespace twenty48::coach {
namespace {

/// What happens in the last few moves of a game is the end itself, and not its cause.
constexpr std::size_t aWhile = 10;

std::optional<Story> cornerLostIn(const Game& game)
{
    std::optional<Story> lost;
    std::size_t held = 0;
    forEachMove(game, [&](std::size_t move, const Board& before, const Board& after) {
        if (lost && (topIsInCorner(after) || after[*lost->cell] >= lost->tile))
            lost.reset();
        if (topIsInCorner(after)) {
            ++held;
            return;
        }
        // It did not leave if a larger tile was built elsewhere.
        const std::optional<Anchor> anchor = held >= aWhile ? anchorOf(before) : std::nullopt;
        if (anchor && before.topTile() > leastAnchorTile && after.topTile() == before.topTile())
            lost = {Story::Kind::CornerLost, before.topTile(), move, anchor->corner};
        held = 0;
    });
    return lost && *lost->move + aWhile <= game.moveCount() ? lost : std::nullopt;
}

/// The tile that was shut in for longest when the game ended.
std::optional<Story> tileTrappedIn(const Game& game)
{
    constexpr std::size_t longestLooked = 1000;
    const std::size_t first = game.moveCount() - std::min(game.moveCount(), longestLooked);
    Position position = game.positionAt(first);
    struct Trap {
        Cell cell;
        Story story;
    };
    std::vector<Trap> traps;
    for (std::size_t move = first; move < game.moveCount(); ++move) {
        const Afterstate after(position.board, game.turns()[move].direction);
        std::vector<Trap> still;
        for (const Cell cell : after.trapped()) {
            const Tile tile = after.board()[cell];
            const auto old = std::ranges::find_if(
                traps, [&](const Trap& trap) { return after.targetOf(trap.cell) == cell && trap.story.tile == tile; });
            const Story fresh{Story::Kind::Trapped, tile, move, after.sourcesOf({cell}).front()};
            still.push_back({cell, old == traps.end() ? fresh : old->story});
        }
        traps = std::move(still);
        applyTurn(position, game.turns()[move], game.rules().scoring);
    }
    const auto oldest = std::ranges::min_element(traps, {}, [](const Trap& trap) { return trap.story.move; });
    // One that was there when the search began may have been trapped far earlier.
    const bool isOld = oldest != traps.end() && (first == 0 || oldest->story.move > first) &&
                       *oldest->story.move + 3 * aWhile <= game.moveCount();
    return isOld ? std::optional(oldest->story) : std::nullopt;
}

std::optional<Praise> comebackIn(const Game& game, std::span<const float> chances)
{
    Praise lowest{.kind = Praise::Kind::Comeback, .tile = {}, .share = 0.3};
    forEachMove(game, [&](std::size_t move, const Board& before, const Board& /*after*/) {
        if (before.topTile() < game.board().topTile() && chances[move] < lowest.share)
            lowest = {Praise::Kind::Comeback, before.topTile().doubled(), move, chances[move]};
    });
    return lowest.tile.isEmpty() ? std::nullopt : std::optional(lowest);
}

std::optional<Praise> onlyMoveIn(std::span<const GradedMove> verdicts)
{
    std::optional<Praise> hardest;
    for (std::size_t move = 0; move + aWhile < verdicts.size(); ++move) {
        const GradedMove& verdict = verdicts[move];
        float least = 1;
        int others = 0;
        for (const Direction other : allDirections) {
            const std::optional<float> loss = verdict.losses[indexOf(other)];
            others += other != verdict.played && loss ? 1 : 0;
            least = other != verdict.played ? std::min(least, loss.value_or(1)) : least;
        }
        if (verdict.grade == Grade::Best && others > 1 && least >= (hardest ? hardest->share : 0.1))
            hardest = {Praise::Kind::OnlyMove, {}, move, least};
    }
    return hardest;
}

std::optional<Praise> cleanRunIn(std::span<const GradedMove> verdicts)
{
    Praise longest;
    std::size_t length = 0;
    for (std::size_t move = 0; move < verdicts.size(); ++move) {
        length = isFlagged(verdicts[move].grade) ? 0 : length + 1;
        if (length > longest.length)
            longest = {Praise::Kind::CleanRun, {}, move + 1 - length, 0, length};
    }
    return longest.length >= aWhile ? std::optional(longest) : std::nullopt;
}

} // namespace

Story storyOf(const Game& game, const Summary& summary, const HabitTally& tally)
{
    const Tile top = game.board().topTile();
    if (tally.hasNoCorner())
        return {Story::Kind::NoCorner, top};
    if (!summary.lostAt)
        return {Story::Kind::Underway, top};
    if (const std::optional<Story> story = tally.cornerShare ? cornerLostIn(game) : std::nullopt)
        return *story;
    if (const std::optional<Story> story = tileTrappedIn(game))
        return *story;
    if (top >= leastAnchorTile && std::ranges::count(game.board().tiles(), top) == 2)
        return {Story::Kind::TwinsApart, top};
    const auto [move, unlucky] = *summary.lostAt;
    const bool isLate = move + aWhile / 2 >= game.moveCount();
    return {unlucky ? Story::Kind::BadTile : isLate ? Story::Kind::LastSlip : Story::Kind::Mistake, top, move};
}

std::optional<Praise> praiseOf(const Game& game, std::span<const GradedMove> verdicts, std::span<const float> chances,
                               const HabitTally& tally)
{
    if (const std::optional<Praise> praise = comebackIn(game, chances))
        return praise;
    if (tally.cornerShare >= 0.75)
        return Praise{.kind = Praise::Kind::HeldCorner, .tile = {}, .share = *tally.cornerShare};
    if (const std::optional<Praise> praise = onlyMoveIn(verdicts))
        return praise;
    return cleanRunIn(verdicts);
}

Report reportOn(const Coach& coach, const Game& game, std::span<const GradedMove> verdicts, const std::stop_token& stop)
{
    Report report;
    std::set<std::size_t> givenAway;
    forEachMove(game, [&](std::size_t move, const Board& before, const Board& /*after*/) {
        if (givesAnchorForNothing(game.rules(), before, verdicts[move]))
            givenAway.insert(move);
    });
    report.milestones = milestonesOf(game);
    const std::vector<Slip> slips = slipsOf(game, verdicts, stop);
    report.summary = summarise(verdicts, game.isOver() ? Ending::Lost : Ending::Open, givenAway);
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
