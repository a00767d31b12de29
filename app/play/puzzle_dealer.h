#pragma once

#include "app/play/worker.h"
#include "app/storage/review_store.h"
#include "engine/coach/practice/puzzle.h"

namespace twenty48::app {

/// A puzzle, and where it came from.
struct DealtPuzzle {
    /// As it is stored.
    coach::Puzzle puzzle;
    /// If it is the player's own mistake.
    std::optional<DrillCard> card = {};
    coach::PuzzleSchedule schedule = {};
    /// As it is shown, in the player's corner.
    coach::Puzzle turned = {};
};

/// Finds each puzzle of one sitting, off the window's thread, and keeps what the answers show. Mistakes from the
/// endgame trainer come first, then the player's own, then generated puzzles; of each, those that are due again lead.
class PuzzleDealer : public QObject {
    Q_OBJECT

public:
    PuzzleDealer(PuzzleStore& puzzles, const coach::Coach& coach, Seed seed,
                 coach::Corner corner = coach::lessonsCorner);

    /// Of one habit or of any. It replaces an earlier request.
    void request(std::optional<coach::Habit> habit, Timestamp time);
    /// The next mistake in that endgame that this sitting has not had.
    void requestSlipIn(const coach::Endgame& endgame);
    void noteAnswer(const DealtPuzzle& answered, bool solved, Timestamp time);
    /// It is not dealt again in this sitting.
    void skip(const DealtPuzzle& skipped) { m_setAside.push_back(skipped.puzzle.board); }

signals:
    void dealt(const twenty48::app::DealtPuzzle& found);
    /// Nothing is due, and the coach lacks the data to generate a puzzle; or the endgame has no more mistakes.
    void ranOut();
    void failed(const twenty48::app::Failure& failure);

private:
    coach::Habit nextHabitOfAMix();

    PuzzleStore& m_puzzles;
    const coach::Coach& m_coach;
    Random m_random;
    coach::Corner m_corner;
    std::vector<Board> m_setAside;
    /// A mix deals each habit once before any comes again.
    std::vector<coach::Habit> m_habitsToCome;
    Worker m_worker;
};

} // namespace twenty48::app
