#pragma once

#include "ui/board/board_view.h"
#include "ui/play/play_bar.h"
#include "ui/play/play_header.h"
#include "ui/shell/message_bar.h"
#include "ui/shell/page.h"

namespace twenty48::ui {

/// The board, with the score above it and the buttons below.
class PlayPage : public Page {
    Q_OBJECT

public:
    PlayPage(Settings& settings, const Actions& actions);

    BoardView& view() { return *m_view; }
    PlayBar& bar() { return *m_bar; }
    /// Under the board if a message hides no number there, or else above it.
    QRect placeForMessage(QSize message) const override;
    QRect placeClearOfTiles(QSize message) const override;

    /// For a different game.
    void showGame(const Board& board, const Rules& rules);
    void showStep(const Step& step);
    /// After the step that won.
    void showWin();
    void showUndo(const Step& step);
    /// Shows or takes away the game-over notice too.
    void showStatus(const PlayStatus& status);

    void showHint(const coach::Advice& advice, const Rules& rules);
    /// Marks the tiles that a warning is about, until the board changes.
    void ringTiles(std::vector<Cell> cells);
    /// Changes the hint that is showing, and its comparison if that is open.
    void refineHint(const coach::Advice& advice);
    /// Adds the other moves to the hint that is showing, or takes them away. False if there is no hint.
    bool toggleComparison();
    /// The share of the coach's solve that is done; nothing when there is none.
    void showSolveProgress(std::optional<double> done);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    /// `clearance` above the buttons, if it hides at most `overlap` of the tiles there; else over the header.
    QRect placeHiding(qreal overlap, int clearance, QSize message) const;
    void arrange();
    void showResult(const Message& message);
    void placeResult();
    void markHint();
    void speakComparison();
    void clearHint();
    void showCoachNote();
    void makeDirectionButtons();

    const Settings& m_settings;
    const Actions& m_actions;
    BoardView* m_view;
    PlayHeader* m_header;
    PlayBar* m_bar;
    MessageBar* m_result;
    /// A quiet line under the buttons, empty in ordinary play.
    QLabel* m_coachNote;
    QWidget* m_directionButtons = nullptr;
    /// In the page's coordinates. Unlike the view's own, it is right before the page is first shown.
    BoardLayout m_boardLayout;
    PlayStatus m_status;
    Step m_lastStep;
    std::optional<coach::Advice> m_hint;
    Rules m_hintRules;
    QString m_hintReason;
    bool m_comparing = false;
    std::optional<double> m_solved;
    /// Keeps the win in view through the moves of someone who plays fast.
    QTimer m_winLinger;
    bool m_movedSinceWin = false;
};

} // namespace twenty48::ui
