#pragma once

#include "app/storage/note_store.h"
#include "engine/coach/endgame_attempt.h"
#include "engine/coach/teaching/habit.h"
#include "engine/coach/teaching/puzzle_schedule.h"

namespace twenty48::app {

/// What is kept of the player's work on puzzles, but for their own mistakes, which are cards of `ReviewStore`.
class PuzzleNotes {
public:
    /// A generated puzzle. The coach prices it again whenever it returns, so no new grader can outdate it.
    struct Missed {
        Board board;
        coach::Habit habit{};
        coach::Recall recall = {};
        /// If it is a mistake from the endgame trainer instead, which has no habit.
        std::optional<coach::EndgameSlip> endgame = {};
    };

    /// Of each of the two kinds. One more takes the place of the best known.
    static constexpr int mostMissed = 100;

    explicit PuzzleNotes(NoteStore& notes) : m_notes(notes) {}

    coach::PuzzleRating rating(coach::Habit habit) const;
    void setRating(coach::Habit habit, coach::PuzzleRating rating);

    /// The longest unseen first.
    std::vector<Missed> due(Timestamp time) const;
    /// Replaces what was kept of that board, or in an endgame of any turned or mirrored copy.
    void keep(const Missed& missed);

private:
    struct Place {
        std::optional<Missed> missed;
        /// Higher for one that was kept later. The time of its last try cannot tell, since a new slip has had none.
        int order = 0;
    };
    /// Notes never give up their rows, so a fixed set of names is used over and over. A damaged note counts as free.
    using Places = std::array<Place, mostMissed>;

    Places places(const char* kind) const;

    NoteStore& m_notes;
};

} // namespace twenty48::app
