#pragma once

#include "app/storage/note_store.h"
#include "app/storage/stored_game.h"
#include "engine/coach/practice/endgame_attempt.h"
#include "engine/coach/practice/puzzle.h"
#include "engine/coach/review.h"
#include "engine/coach/review/habit.h"

namespace twenty48::app {

/// A position in which the player once went wrong, kept as a puzzle.
struct DrillCard {
    GameId game{};
    /// Index of the turn.
    std::size_t move = 0;
    Rules rules;
    Board board;
    coach::GradedMove verdict;
    /// As it stood when the card was dealt.
    coach::PuzzleSchedule schedule = {};
};

/// A generated puzzle that was missed. The coach prices it again whenever it returns, so it is never outdated.
struct MissedPuzzle {
    Board board;
    coach::Habit habit{};
    coach::PuzzleSchedule schedule = {};
    /// If it is a mistake from the endgame trainer instead, which has no habit.
    std::optional<coach::EndgameSlip> endgame = {};
};

/// The puzzles that come back until they are learned, and the player's rating in each habit.
class PuzzleStore {
public:
    /// Of generated puzzles, and of endgame mistakes. One more takes the place of the best known.
    static constexpr int mostMissed = 100;

    explicit PuzzleStore(Database& database) : m_database(database), m_notes(database) {}

    /// Those of the player's own games that are due: first the ones that were tried before, the longest unseen first,
    /// and then new ones from the latest game on. Never one that another version of the coach priced.
    std::vector<DrillCard> dealCards(int count, Timestamp time = now()) const;
    /// The game's outdated cards go. A card that was there before keeps its progress.
    void renewCardsOf(GameId game, std::span<const DrillCard> cards);
    void noteAnswer(const DrillCard& card, bool solved, Timestamp time = now());
    /// Only if it was never tried.
    void discard(const DrillCard& card);

    /// The longest unseen first.
    std::vector<MissedPuzzle> due(Timestamp time) const;
    /// The same of one endgame, whether or not they are due.
    std::vector<MissedPuzzle> slipsIn(const coach::Endgame& endgame) const;
    /// Replaces what was kept of that board, or in an endgame of any turned or mirrored copy.
    void keep(const MissedPuzzle& missed);

    coach::PuzzleRating rating(coach::Habit habit) const;
    void setRating(coach::Habit habit, coach::PuzzleRating rating);

private:
    coach::PuzzleSchedule scheduleOf(const DrillCard& card) const;

    Database& m_database;
    NoteStore m_notes;
};

} // namespace twenty48::app
