#pragma once

#include "ui/board/board_view.h"
#include "ui/review/review_panel.h"
#include "ui/review/timeline.h"
#include "ui/shell/split_page.h"

#include <memory>

namespace twenty48::ui {

/// Plays a game back, with the coach's review beside it. It never changes the game.
class ReplayPage : public SplitPage {
    Q_OBJECT

public:
    explicit ReplayPage(const Settings& settings);

    /// Starts at the first move.
    void showGame(std::shared_ptr<const Game> game, std::set<std::size_t> bookmarks);
    void showReview(ReviewState state);
    /// Once the review is complete, the page goes to its main turning point, unless the player has moved on.
    void leadWithTurningPoint() { m_leadsWithTurningPoint = true; }
    /// Shows the board after `moves` turns.
    void seek(std::size_t moves);

    std::size_t position() const { return m_position; }

    BoardView& view() { return *m_view; }
    ReviewPanel& panel() { return *m_panel; }

signals:
    void bookmarksChanged(const std::set<std::size_t>& bookmarks);

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    QLayout* makeTransport();
    void stepByHand(bool forward);
    void setPlaying(bool playing);
    void nextSpeed();
    void toggleBookmark();
    void showPosition();

    std::shared_ptr<const Game> m_game;
    std::set<std::size_t> m_bookmarks;
    std::size_t m_position = 0;
    bool m_leadsWithTurningPoint = false;
    std::size_t m_speed = 0;
    QTimer m_playback;
    StatBox* m_score;
    BoardView* m_view;
    Button* m_play = nullptr;
    Timeline* m_timeline = nullptr;
    Button* m_bookmark = nullptr;
    Button* m_speedButton = nullptr;
    ReviewPanel* m_panel = nullptr;
};

} // namespace twenty48::ui
