#include "tests/benchmarks/coach/measure.h"

#include "engine/coach/endgame/endgame_tables.h"
#include "engine/coach/endgame/ready_formations.h"
#include "engine/coach/practice/endgame_attempt.h"
#include "engine/coach/support/machine.h"
#include "engine/move.h"

#include <algorithm>
#include <cstdio>
#include <sstream>

namespace twenty48::coach::bench {
namespace {

std::vector<ReadyFormation> formationsNamed(std::string names)
{
    std::ranges::replace(names, ',', ' ');
    std::istringstream words(names);
    std::vector<ReadyFormation> found;
    for (std::string name; words >> name;) {
        const auto named = readyFormationNamed(name);
        if (!named)
            throw std::invalid_argument("no formation is named " + name);
        found.push_back(*named);
    }
    return found;
}

/// Plays by the game's own rules, with `slips` percent of the moves made at random among those allowed. Calls
/// `visit(board, chances)` before each move. True if it is won.
template <class Visit>
bool attemptEndgame(const EndgamePlan& plan, const SolvedEndgame& solved, Seed seed, int slips, const Visit& visit)
{
    Random random(seed);
    Board board = plan.board;
    for (std::size_t moves = 1;; ++moves) {
        const MoveValues chances = solved.chancesFrom(plan.formation, board).value_or(MoveValues());
        if (std::ranges::max(chances).value_or(0) <= 0)
            return false;
        visit(board, chances);
        const Direction slip = allDirections[random.below(4)];
        const Direction move = random.below(100) < slips && chances[indexOf(slip)] ? slip : *bestOf(chances);
        if (plan.formation.isWonBy(board, move))
            return true;
        board = slide(board, move).board;
        const Spawn spawn = dealSpawns(board, Rules(), seed, moves)[0];
        board[spawn.at] = spawn.tile;
    }
}

void timeAndPlay(const ReadyFormation& ready, std::size_t attempts)
{
    const EndgamePlan plan(ready.formation(), ready.start());
    const double wall = wallSeconds();
    const double processor = processSeconds();
    const std::shared_ptr<const SolvedEndgame> solved = EndgameTables(std::nullopt).obtain(plan, coreCount()).solved;
    std::printf("%-13s %.1f s, %.1f s of processor (estimate %.1f), peak %.0f MB (%.0f)\n", ready.name().c_str(),
                wallSeconds() - wall, processSeconds() - processor, plan.cost.seconds, peakMegabytes(),
                plan.cost.bytes / 1e6);
    Share won;
    for (std::size_t attempt = 0; attempt < attempts; ++attempt)
        won.add(attemptEndgame(plan, *solved, Seed{attempt}, 0, [](const Board&, const MoveValues&) {}));
    std::printf("              the table says %.2f%%; best play wins %s\n",
                100 * *std::ranges::max(*solved->chancesFrom(plan.formation, plan.board)), won.text(2).c_str());
}

/// Against the exact table, or where that is out of reach, against one with far wider limits.
void measurePruning(const ReadyFormation& ready, std::size_t attempts)
{
    const EndgamePlan plan(ready.formation(), ready.start());
    EndgamePlan wider = plan;
    if (ready.freeCells < 10)
        wider.pruning.reset();
    else
        wider.pruning = Pruning{
            .smallTileSum = plan.pruning->smallTileSum + 32, .overshoot = plan.pruning->overshoot + 160, .pairs = 3};
    const std::shared_ptr<const SolvedEndgame> pruned = EndgameTables(std::nullopt).obtain(plan, coreCount()).solved;
    const std::shared_ptr<const SolvedEndgame> truth = EndgameTables(std::nullopt).obtain(wider, coreCount()).solved;
    std::vector<double> errors;
    double worstSoFar = 0;
    Board worstBoard;
    Share rough;
    Share misgraded;
    const auto compare = [&](const Board& board, const MoveValues& chances) {
        rough.add(!pruned->hasRoomFor(plan.formation, board));
        if (!pruned->hasRoomFor(plan.formation, board))
            return;
        const MoveValues right = truth->chancesFrom(plan.formation, board).value();
        for (const Direction move : allDirections) {
            if (!chances[indexOf(move)])
                continue;
            errors.push_back(100 * (*right[indexOf(move)] - *chances[indexOf(move)]));
            if (errors.back() > worstSoFar) {
                worstSoFar = errors.back();
                worstBoard = board;
            }
            misgraded.add(gradeOfFit(fitOf(chances, move)) != gradeOfFit(fitOf(right, move)));
        }
    };
    compare(plan.board, *pruned->chancesFrom(plan.formation, plan.board));
    const double atStart = std::ranges::max(errors);
    constexpr int slips = 10;
    for (std::size_t attempt = 0; attempt < attempts; ++attempt)
        attemptEndgame(plan, *pruned, Seed{attempt}, slips, compare);
    std::ranges::sort(errors);
    std::printf("%-13s against %s: %.4f points low at the start; of %zu moves, median %.4f, 99%% within %.3f, "
                "worst %.2f, least %.4f; graded otherwise: %s; rough boards, left out: %s\n",
                ready.name().c_str(), wider.pruning ? "wider limits" : "exact", atStart, errors.size(),
                errors[errors.size() / 2], errors[errors.size() * 99 / 100], errors.back(), errors.front(),
                misgraded.text(3).c_str(), rough.text(2).c_str());
    std::printf("              the worst is on %s\n", toText(worstBoard).c_str());
}

} // namespace

void endgames(const Settings& settings)
{
    const bool isOfPruning = settings.text("part", "time") == "pruning";
    // The smallest first, since the peak of memory never falls.
    const std::string usual = isOfPruning
                                  ? "snake-9-128,snake-9-256,block-10-128"
                                  : "snake-8-128,snake-9-256,block-10-128,snake-10-256,block-10-256,snake-10-512";
    for (const ReadyFormation& ready : formationsNamed(settings.text("names", usual))) {
        (isOfPruning ? measurePruning : timeAndPlay)(ready, settings.count("attempts", isOfPruning ? 500 : 2000));
        std::fflush(stdout);
    }
}

} // namespace twenty48::coach::bench
