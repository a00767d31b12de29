#pragma once

#include "app/storage/note_store.h"
#include "app/storage/puzzle_store.h"
#include "app/storage/stored_game.h"
#include "engine/coach/review.h"
#include "engine/coach/review/habit.h"

namespace twenty48::app {

/// The coach's verdicts on games, what they showed of the player's habits, and which games from outside are the
/// player's own.
class ReviewStore {
public:
    struct Remembered {
        /// For the first turns of the game. Empty if those have changed, or another version of the coach graded them.
        std::vector<coach::GradedMove> verdicts;
        /// They were stored by `saveWhole`, and none of the game's puzzles is outdated.
        bool whole = false;
    };

    explicit ReviewStore(Database& database) : m_database(database), m_notes(database), m_puzzles(database) {}

    PuzzleStore& puzzles() { return m_puzzles; }

    Remembered load(const StoredGame& stored) const;
    /// A game with an outdated review stays outdated until a whole one replaces it.
    void saveSoFar(const StoredGame& stored, std::span<const coach::GradedMove> verdicts);
    /// Any accuracy shows for as long as the game stands where it does. `cards` replace the game's outdated ones.
    void saveWhole(const StoredGame& stored, std::span<const coach::GradedMove> verdicts,
                   std::optional<double> accuracy, std::span<const DrillCard> cards);
    /// Games with a review or a puzzle by another version of the coach; the latest played first.
    std::vector<GameId> outdatedGames() const;

    /// Only what this version of the coach found.
    std::optional<coach::GameHabits> habitsOf(GameId game) const;
    void saveHabits(GameId game, const coach::GameHabits& habits);

    bool isClaimed(GameId game) const;
    void setClaimed(GameId game, bool claimed);

private:
    void save(const StoredGame& stored, std::span<const coach::GradedMove> verdicts, const QVariant& accuracy,
              bool renewing);

    Database& m_database;
    NoteStore m_notes;
    PuzzleStore m_puzzles;
};

} // namespace twenty48::app
