#pragma once

#include "engine/direction.h"

#include <QPointF>

#include <optional>

class QEvent;
class QTouchEvent;
class QWheelEvent;

namespace twenty48::ui {

/// Turns drags, one-finger touches and two-finger scrolls into moves. It goes by distance, never speed, and gives
/// one move a gesture as soon as the direction is unmistakable.
class SwipeDetector {
public:
    /// In logical pixels. Anything shorter is a click or a twitch.
    static constexpr qreal threshold = 24;

    /// The move that this event completes, if any.
    std::optional<Direction> feed(const QEvent& event, bool reverseScrolling);

private:
    std::optional<Direction> dragTo(QPointF point, bool released);
    std::optional<Direction> feedTouch(const QTouchEvent& event);
    std::optional<Direction> feedWheel(const QWheelEvent& event, bool reversed);

    /// Set from a press until its move is made.
    std::optional<QPointF> m_dragStart;
    /// Likewise for a scroll: how far the fingers have gone.
    std::optional<QPointF> m_scrolled = QPointF();
    quint64 m_lastScrollTime = 0;
};

} // namespace twenty48::ui
