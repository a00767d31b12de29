#pragma once

#include "engine/coach/coach.h"
#include "engine/coach/endgame/endgame_tables.h"
#include "engine/coach/practice/endgame_attempt.h"
#include "engine/coach/review.h"
#include "ui/analysis/analysis_panel.h"
#include "ui/review/move_note.h"

namespace twenty48::ui {

/// The endgame trainer's findings as sentences.
class EndgameWords {
    Q_DECLARE_TR_FUNCTIONS(EndgameWords)

public:
    /// How a test came to its end.
    enum class Ending : std::uint8_t { Won, Lost, LeftTable, Stopped };

    static QString bytes(double count);
    static QString cost(const coach::EndgameCost& cost);
    static QString progress(double done, std::optional<int> secondsLeft);

    /// `table` may be null, or may not reach the board.
    static MoveFigures figures(const coach::Formation& formation, const coach::SolvedEndgame* table,
                               const Board& board);

    static MoveComment testBegins(const coach::Formation& formation);
    static MoveComment onMove(coach::Grade grade, const coach::MoveValues& chances, Direction played);
    /// A line of the list of mistakes. Moves are counted from 1.
    static QString slip(std::size_t move, coach::Grade grade, double fit);
    static MoveComment onEnding(Ending ending, Tile goal, const coach::EndgameAttempt& attempt);
    static QString standing(const coach::EndgameAttempt& attempt);
    /// Empty before the first test.
    static QString record(const coach::EndgameRecord& record);

private:
    static QString roughTime(double seconds);
};

} // namespace twenty48::ui
