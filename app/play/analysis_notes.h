#pragma once

#include "app/storage/note_store.h"
#include "app/storage/stored_game.h"
#include "engine/coach/endgame/ready_formations.h"
#include "engine/coach/practice/endgame_attempt.h"
#include "engine/coach/review.h"
#include "engine/variations.h"

namespace twenty48::app {

/// What is kept of the player's work in the endgame trainer, but for their mistakes, which `PuzzleStore` keeps.
class EndgameNotes {
public:
    explicit EndgameNotes(NoteStore& notes) : m_notes(notes) {}

    /// Turned and mirrored copies of a formation share one.
    coach::EndgameRecord record(const coach::Formation& formation) const;
    void setRecord(const coach::Formation& formation, const coach::EndgameRecord& record);

    /// The easiest, until another is chosen.
    coach::ReadyFormation lastChosen() const;
    void setLastChosen(const coach::ReadyFormation& ready);

private:
    NoteStore& m_notes;
};

/// The kind of note that holds a game's lines.
inline constexpr QLatin1String variationNotes("lines");

/// Leaves out any line that is damaged or that the game no longer leads to, with its branches.
Variations loadVariations(const NoteStore& notes, const GameSnapshot& stored);
void saveVariations(NoteStore& notes, GameId game, const Variations& variations);

} // namespace twenty48::app
