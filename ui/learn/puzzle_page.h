#pragma once

#include "engine/coach/teaching/puzzle.h"
#include "ui/board/board_demo.h"
#include "ui/review/verdict_view.h"
#include "ui/shell/titled_page.h"
#include "ui/widgets/button.h"
#include "ui/widgets/chooser.h"

namespace twenty48::ui {

/// Asks one puzzle at a time, and plays and explains its answer.
class PuzzlePage : public TitledPage {
    Q_OBJECT

public:
    enum class Origin : std::uint8_t { Generated, OwnMistake, MissedBefore };

    /// With no habit, all are mixed.
    PuzzlePage(std::optional<coach::Habit> habit, const Settings& settings);

    void showWaiting();
    void showNoPuzzle();
    void ask(coach::Puzzle puzzle, Origin origin);

    std::optional<coach::Habit> habit() const { return m_habits->value(); }
    /// Nothing while it waits.
    const std::optional<coach::Puzzle>& puzzle() const { return m_puzzle; }
    BoardView& view() { return *m_view; }
    BoardDemo& demo() { return m_demo; }
    bool analyse() override;

signals:
    void habitChosen();
    void answered(bool solved);
    /// Whether or not this one was answered.
    void nextRequested();
    void playOnRequested(const twenty48::Board& board, const twenty48::Rules& rules);
    void analysisRequested(const twenty48::Board& board, const twenty48::Rules& rules);
    void endgameRequested(const twenty48::coach::Formation& formation, const twenty48::Board& board);

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    /// The first move is the answer. Later ones are only shown, for the player to see what they would have done.
    void play(Direction move);
    /// Stays on the board that the move leaves.
    void showRightMove();
    void stopShowing();
    void drop(const QString& notice);
    void refresh();
    void explain(const coach::Puzzle& puzzle, Direction move);
    QString question() const;

    std::optional<coach::Puzzle> m_puzzle;
    Origin m_origin = Origin::Generated;
    /// The latest, once it is answered.
    std::optional<Direction> m_move;
    /// Stands in for the question while there is no puzzle.
    QString m_notice;
    int m_solved = 0;
    Chooser<std::optional<coach::Habit>>* m_habits;
    BoardView* m_view;
    VerdictView* m_verdict;
    std::array<Button*, 4> m_arrows;
    Button* m_analyse;
    Button* m_playOn;
    Button* m_next;
    BoardDemo m_demo;
    /// The right move's marks wait until its tiles have arrived under them.
    BoardMarks m_marksToCome;
    QTimer m_arrival;
};

} // namespace twenty48::ui
