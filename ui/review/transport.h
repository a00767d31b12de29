#pragma once

#include "ui/widgets/button.h"

#include <QSlider>
#include <QTimer>

#include <set>

namespace twenty48::ui {

/// A slider over the moves of a game, with a flag at each bookmark.
class Timeline : public QSlider {
public:
    explicit Timeline(QWidget* parent);

    void setBookmarks(const std::set<std::size_t>& bookmarks);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    std::set<std::size_t> m_bookmarks;
};

/// The controls that step, play and scrub through a game. They only ask; the page moves.
class Transport : public QWidget {
    Q_OBJECT

public:
    explicit Transport(QWidget* parent);

    /// Leaves only the two buttons that step. Every key still works.
    void hideTools();

    void setLength(std::size_t moves);
    void showPosition(std::size_t moves, const std::set<std::size_t>& bookmarks);
    bool isPlaying() const { return m_playback.isActive(); }
    void setPlaying(bool playing);
    /// False if the key is none of its own.
    bool takeKey(int key);

signals:
    void seekRequested(std::size_t moves);
    /// After the `seekRequested` of a single step by key or button.
    void steppedByHand();
    void paused();
    void bookmarkToggled();

private:
    std::size_t position() const { return static_cast<std::size_t>(m_timeline->value()); }
    void stepByHand(bool forward);

    std::size_t m_speed = 0;
    QTimer m_playback;
    Button* m_back;
    Button* m_play;
    Button* m_forward;
    Timeline* m_timeline;
    Button* m_bookmark;
    Button* m_speedButton;
};

} // namespace twenty48::ui
