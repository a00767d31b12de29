#pragma once

#include "app/storage/note_store.h"
#include "engine/coach/review.h"
#include "engine/coach/review/habit.h"

namespace twenty48::app {

/// What each reviewed game showed of the player's habits, and which games from outside are the player's own.
class HabitStore {
public:
    explicit HabitStore(Database& database) : m_database(database), m_notes(database) {}

    /// Only what this version of the coach found.
    std::optional<coach::GameHabits> of(GameId game) const;
    void save(GameId game, const coach::GameHabits& habits);

    bool isClaimed(GameId game) const;
    void setClaimed(GameId game, bool claimed);

private:
    Database& m_database;
    NoteStore m_notes;
};

} // namespace twenty48::app
