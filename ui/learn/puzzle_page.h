#pragma once

#include "engine/coach/practice/puzzle.h"
#include "engine/coach/review.h"
#include "ui/learn/exercise_page.h"
#include "ui/widgets/chooser.h"

namespace twenty48::ui {

/// One puzzle after another as exercises. `onwardRequested` asks for the next, whether or not this one was answered.
class PuzzlePage : public ExercisePage {
    Q_OBJECT

public:
    enum class Origin : std::uint8_t { Generated, OwnMistake, MissedBefore };

    /// With no habit, all are mixed.
    PuzzlePage(std::optional<coach::Habit> habit, const Settings& settings);

    void showWaiting();
    /// Ends the wait.
    void showNoPuzzle();
    void showPuzzle(coach::Puzzle puzzle, Origin origin);

    std::optional<coach::Habit> habit() const { return m_habits->value(); }
    /// Nothing while it waits.
    const std::optional<coach::Puzzle>& puzzle() const { return m_puzzle; }
    bool analyse() override;

signals:
    void habitChosen();
    /// By the first move.
    void answered(bool solved);
    void playOnRequested(const twenty48::Board& board, const twenty48::Rules& rules);
    void analysisRequested(const twenty48::Board& board, const twenty48::Rules& rules);
    void endgameRequested(const twenty48::coach::Formation& formation, const twenty48::Board& board);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    std::optional<Reply> replyTo(Direction move) override;
    static Reply replyToRight(const coach::Puzzle& puzzle, Direction move);
    static Reply replyToWrong(const coach::Puzzle& puzzle, Direction move);
    void setPuzzle(std::optional<coach::Puzzle> puzzle);
    void showState();

    QString question(Origin origin) const;
    static QString nameOf(coach::Difficulty level);
    /// What the best move does that the tempting one does not.
    static QString praiseFor(const coach::Puzzle& puzzle);

    std::optional<coach::Puzzle> m_puzzle;
    bool m_isAnswered = false;
    int m_solved = 0;
    Chooser<std::optional<coach::Habit>>* m_habits;
    Button* m_playOn;
    /// Those that need a puzzle.
    QWidgetList m_puzzleButtons;
};

} // namespace twenty48::ui
