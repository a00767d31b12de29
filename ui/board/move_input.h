#pragma once

#include "engine/direction.h"
#include "ui/commands/keymap.h"
#include "ui/settings.h"

#include <QEvent>
#include <QPointF>
#include <QWidget>

#include <optional>

class QTouchEvent;
class QWheelEvent;

namespace twenty48::ui {

/// Finds where a flick begins in a scroll that has no phases and no pause. A Windows touchpad goes on sending the last
/// flick's inertia, but that only ever slows.
class FlickFinder {
public:
    /// True if the fingers have pushed again.
    bool beginsFlick(QPointF step);

private:
    /// Smoothed, since two events may come as one.
    QPointF m_velocity;
    qreal m_fastest = 0;
    /// Since the fastest.
    qreal m_slowest = 0;
};

/// Turns drags, one-finger touches and two-finger scrolls into moves. It goes by distance, never speed, and gives
/// one move a gesture as soon as the direction is unmistakable.
class SwipeDetector {
public:
    /// In logical pixels. Anything shorter is a click or a twitch.
    static constexpr qreal threshold = 24;

    struct Scrolling {
        /// The desktop says that content follows the fingers, which Qt's events often fail to.
        bool natural = false;
        /// The player wants the tiles to go the other way.
        bool reversed = false;
        /// Scrolls go on after the fingers lift. Where they do not, one that slows and speeds up is one swipe.
        bool hasInertia = false;
    };

    static bool reads(QEvent::Type type);
    /// The move that this event completes, if any.
    std::optional<Direction> feed(const QEvent& event, Scrolling scrolling);

    /// A press has not yet become a swipe.
    bool isDragging() const { return m_dragStart.has_value(); }

private:
    std::optional<Direction> dragTo(QPointF point, bool released);
    std::optional<Direction> feedTouch(const QTouchEvent& event);
    std::optional<Direction> feedWheel(const QWheelEvent& event, Scrolling scrolling);

    /// Set from a press until its move is made.
    std::optional<QPointF> m_dragStart;
    /// Likewise for a scroll: how far it has gone.
    std::optional<QPointF> m_scrolled = QPointF();
    /// So far the scroll has come in whole notches, as from a mouse.
    bool m_isNotched = true;
    quint64 m_lastScrollTime = 0;
    FlickFinder m_flicks;
};

/// Turns the keys and swipes that reach some widgets into moves.
class MoveInput : public QObject {
    Q_OBJECT

public:
    MoveInput(const Settings& settings, QObject* parent) : QObject(parent), m_settings(settings) {}

signals:
    /// A press and a release that made no swipe.
    void clicked(QPointF globalPosition);
    void moveRequested(twenty48::Direction direction);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    bool filterKey(QKeyEvent& event);

    const Settings& m_settings;
    SwipeDetector m_swipes;
    std::array<HeldKey, 4> m_keys;
};

} // namespace twenty48::ui
