#pragma once

#include "engine/coach/practice/puzzle.h"
#include "ui/learn/exercise_page.h"
#include "ui/widgets/chooser.h"

namespace twenty48::ui {

/// Puzzles in sets of five. `onwardRequested` asks for the next, whether or not this one was answered.
class PuzzlePage : public ExercisePage {
    Q_OBJECT

public:
    enum class Origin : std::uint8_t { Generated, OwnMistake, MissedBefore };

    static constexpr int setSize = 5;

    /// With no habit, all are mixed.
    PuzzlePage(std::optional<coach::Habit> habit, const Settings& settings);

    void showWaiting();
    /// For the mistakes in one endgame: there is no skill to choose, and no set to finish.
    void keepTo(const coach::Formation& formation);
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
    void beginSet() { m_asked = m_solved = 0; }
    bool isSetOver() const { return !m_endgame && m_isAnswered && m_asked >= setSize; }

    QString question(Origin origin) const;
    static QString nameOf(coach::Difficulty level);

    std::optional<coach::Puzzle> m_puzzle;
    /// The name of the endgame that it keeps to.
    std::optional<QString> m_endgame;
    bool m_isAnswered = false;
    /// In this set, with the one in view.
    int m_asked = 0;
    int m_solved = 0;
    Chooser<std::optional<coach::Habit>>* m_habits;
    Button* m_playOn;
    /// Those that need a puzzle.
    QWidgetList m_puzzleButtons;
};

} // namespace twenty48::ui
