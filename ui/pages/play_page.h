#pragma once

#include "ui/board/board_view.h"
#include "ui/pages/play_bar.h"
#include "ui/pages/play_header.h"
#include "ui/widgets/message_bar.h"

namespace twenty48::ui {

/// The board, with the score above it and the buttons below.
class PlayPage : public QWidget {
    Q_OBJECT

public:
    PlayPage(Settings& settings, const Actions& actions);

    BoardView& view() { return *m_view; }
    PlayBar& bar() { return *m_bar; }
    /// Under the board if a message hides no number there, or else above it.
    QRect placeForMessage(QSize message) const;

    /// For a different game.
    void showGame(const Board& board, const Rules& rules);
    void showStep(const Step& step);
    /// After the step that won.
    void showWin();
    void showUndo(const Step& step);
    /// Shows or takes away the game-over notice too.
    void showStatus(const PlayStatus& status);

    void showHint(const coach::Advice& advice);
    /// Adds the other moves to the hint that is showing, or takes them away. False if there is no hint.
    bool toggleComparison();

signals:
    /// For screen readers.
    void spoke(const QString& text);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void arrange();
    void showResult(const Message& message);
    void placeResult();
    void clearHint();
    void makeDirectionButtons();

    const Settings& m_settings;
    const Actions& m_actions;
    BoardView* m_view;
    PlayHeader* m_header;
    PlayBar* m_bar;
    MessageBar* m_result;
    QWidget* m_directionButtons = nullptr;
    /// In the page's coordinates. Unlike the view's own, it is right before the page is first shown.
    BoardLayout m_boardLayout;
    PlayStatus m_status;
    Step m_lastStep;
    MoveLosses m_hintLosses;
    /// Keeps the win in view through the moves of someone who plays fast.
    QTimer m_winLinger;
    bool m_movedSinceWin = false;
};

} // namespace twenty48::ui
