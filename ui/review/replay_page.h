#pragma once

#include "engine/coach/practice/lesson_player.h"
#include "ui/board/board_demo.h"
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
    /// Starts at the first move.
    ReplayPage(const Settings& settings, std::shared_ptr<const Game> game, std::set<std::size_t> bookmarks);

    void showReview(ReviewState state);
    /// Once the review is complete, the page goes to the moment that its story tells of, unless the player has moved
    /// on.
    void leadWithReport();
    /// Shows the board after `moves` turns.
    void seek(std::size_t moves);
    /// Adds to the comment on the move in view.
    void showTrial(const coach::TrialGames& trial);
    bool analyse() override;

    std::size_t position() const { return m_position; }

    BoardView& view() { return *m_view; }
    BoardDemo& demo() { return m_demo; }
    ReviewPanel& panel() { return *m_panel; }

signals:
    void bookmarksChanged(const std::set<std::size_t>& bookmarks);
    /// The move in view has changed. Its verdict is given if the coach has a fault to find with it.
    void moveShown(const std::optional<twenty48::coach::GradedMove>& faulted);
    void retryRequested();
    void analysisRequested();

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    QLayout* makeControls();
    /// For a move that the player picked: it brings the board into view, and speaks.
    void jumpTo(std::size_t move);
    void showBoth();
    void toggleBookmark();
    void showPosition();
    void showSubtitle();

    const Settings& m_settings;
    std::shared_ptr<const Game> m_game;
    std::set<std::size_t> m_bookmarks;
    std::size_t m_position = 0;
    bool m_leadsWithReport = false;
    /// Said after the comment, until the next move is shown.
    QString m_aside;
    StatBox* m_score;
    BoardView* m_view;
    BoardDemo m_demo;
    MoveNote* m_note = nullptr;
    QWidget* m_actions = nullptr;
    Button* m_showBoth = nullptr;
    Button* m_retry = nullptr;
    Button* m_nextMistake = nullptr;
    Transport* m_transport = nullptr;
    ReviewPanel* m_panel = nullptr;
};

} // namespace twenty48::ui
