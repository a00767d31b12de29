#pragma once

#include "ui/board/board_demo.h"
#include "ui/review/move_note.h"
#include "ui/review/review_panel.h"
#include "ui/review/transport.h"
#include "ui/shell/split_page.h"

#include <memory>

namespace twenty48::ui {

/// Plays a game back, with the coach's word on each move under the board and its report beside it. It never changes
/// the game.
class ReplayPage : public SplitPage {
    Q_OBJECT

public:
    /// Starts at the first move. A review goes to its weightiest moment once that is known, unless the player has moved
    /// on.
    ReplayPage(const Settings& settings, std::shared_ptr<const Game> game, std::set<std::size_t> bookmarks,
               ReplayMode mode);

    void showReview(ReviewState state);
    /// Shows the board after `moves` turns.
    void seek(std::size_t moves);
    bool analyse() override;

    std::size_t position() const { return m_position; }

    BoardView& view() { return *m_view; }
    BoardDemo& demo() { return m_demo; }
    ReviewPanel& panel() { return *m_panel; }

signals:
    void bookmarksChanged(const std::set<std::size_t>& bookmarks);
    void retryRequested();
    void analysisRequested();

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    QLayout* makeControls();
    /// For a move that the player picked: it brings the board into view, and speaks.
    void jumpTo(std::size_t move);
    void showBoth();
    void toggleBookmark();
    void showPosition();
    MoveComment commentOnMove() const;
    void showSubtitle();

    const Settings& m_settings;
    std::shared_ptr<const Game> m_game;
    std::set<std::size_t> m_bookmarks;
    std::size_t m_position = 0;
    ReplayMode m_mode;
    bool m_leadsWithReport;
    /// On the move in view.
    MoveComment m_comment;
    BoardView* m_view;
    BoardDemo m_demo;
    MoveNote* m_note = nullptr;
    Button* m_showBoth = nullptr;
    Button* m_retry = nullptr;
    Transport* m_transport = nullptr;
    ReviewPanel* m_panel = nullptr;
};

} // namespace twenty48::ui
