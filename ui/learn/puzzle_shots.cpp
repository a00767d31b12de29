#include "ui/learn/puzzle_shots.h"

#include "engine/coach/teaching/afterstate.h"
#include "engine/move.h"

namespace twenty48::ui {
namespace {

std::optional<Spawn> fatalSpawnOn(const Board& slid, const Rules& rules)
{
    for (const Tile tile : {tileTwo, tileFour}) {
        if (rules.foursPercent == (tile == tileTwo ? 100 : 0))
            continue;
        for (int index = 0; index < slid.size().cellCount(); ++index) {
            Board board = slid;
            if (std::exchange(board.tiles()[index], tile).isEmpty() && isStuck(board))
                return Spawn{slid.size().cellAt(index), tile};
        }
    }
    return std::nullopt;
}

std::vector<Cell> marksAfter(const Step& step, const coach::Flaw& flaw)
{
    return flaw.marksPlaces() ? flaw.cells : cellsAfter(step, flaw.cells);
}

} // namespace

std::vector<Cell> wallsOf(const coach::Puzzle& puzzle)
{
    return puzzle.endgame ? puzzle.endgame->formation.walls() : std::vector<Cell>();
}

BoardDemo::Shot harmOf(const coach::Puzzle& puzzle, Direction wrong)
{
    const coach::Flaw& flaw = puzzle.flaws[indexOf(wrong)];
    BoardDemo::Shot shot{slideAlone(puzzle.board, wrong)};
    shot.marks.ringed = marksAfter(shot.step, flaw);
    shot.marks.dimmed = cellsAfter(shot.step, wallsOf(puzzle));
    const bool mayEndAtOnce = flaw.kind == coach::Flaw::Kind::EndsGame || flaw.kind == coach::Flaw::Kind::RisksEnd;
    if (const std::optional<Spawn> spawn = mayEndAtOnce ? fatalSpawnOn(shot.step.after, puzzle.rules) : std::nullopt) {
        shot.step.after[spawn->at] = spawn->tile;
        shot.step.transitions.emplace_back(*spawn);
        shot.marks = {.faded = true, .ringed = {spawn->at}};
    }
    return shot;
}

BoardDemo::Shot meritOf(const coach::Puzzle& puzzle, Direction right, const coach::Flaw& flaw)
{
    BoardDemo::Shot shot{slideAlone(puzzle.board, right),
                         {.best = right, .ringTone = BoardMarks::Tone::Good, .dimmed = wallsOf(puzzle)}};
    // What keeps a crowded board alive is the pair that is left.
    shot.marks.ringed = flaw.habit() == coach::Habit::RisksEnd ? coach::Afterstate(puzzle.board, right).largestPair()
                                                               : marksAfter(shot.step, flaw);
    return shot;
}

} // namespace twenty48::ui
