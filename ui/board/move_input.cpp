#include "ui/board/move_input.h"

#include <QGuiApplication>
#include <QKeyEvent>
#include <QMouseEvent>
#include <QTouchEvent>
#include <QWheelEvent>

#include <cmath>

namespace twenty48::ui {
namespace {

/// How many times longer than the other one axis must be, during a gesture and at its end.
constexpr qreal clearLead = 1.8;
constexpr qreal finalLead = 1.15;
/// X11 does not say when a scroll ends, so a pause this long, in milliseconds, does.
constexpr quint64 scrollPause = 180;
/// Three notches of a wheel make a move, so a stray one does not.
constexpr qreal angleStepsInAPixel = 12;

std::optional<Direction> directionOf(QPointF travel, qreal lead)
{
    const qreal across = std::abs(travel.x());
    const qreal down = std::abs(travel.y());
    if (std::max(across, down) < std::max(SwipeDetector::threshold, std::min(across, down) * lead))
        return std::nullopt;
    if (across > down)
        return travel.x() < 0 ? Direction::Left : Direction::Right;
    return travel.y() < 0 ? Direction::Up : Direction::Down;
}

} // namespace

bool FlickFinder::beginsFlick(QPointF step)
{
    constexpr qreal weightOfNewest = 0.35;
    constexpr qreal clearRise = 1.4;
    constexpr qreal noise = 4;
    m_velocity += (step - m_velocity) * weightOfNewest;
    const qreal speed = std::hypot(m_velocity.x(), m_velocity.y());
    const bool pushed = m_slowest * clearRise < m_fastest && speed > m_slowest * clearRise + noise;
    if (pushed || speed > m_fastest)
        m_fastest = m_slowest = speed;
    m_slowest = std::min(m_slowest, speed);
    return pushed;
}

bool SwipeDetector::reads(QEvent::Type type)
{
    constexpr std::array types{QEvent::MouseButtonPress,   QEvent::MouseButtonDblClick, QEvent::MouseMove,
                               QEvent::MouseButtonRelease, QEvent::TouchBegin,          QEvent::TouchUpdate,
                               QEvent::TouchEnd,           QEvent::TouchCancel,         QEvent::Wheel};
    return std::ranges::find(types, type) != types.end();
}

std::optional<Direction> SwipeDetector::feed(const QEvent& event, Scrolling scrolling)
{
    const auto mouse = [&]() -> const QMouseEvent& { return static_cast<const QMouseEvent&>(event); };
    switch (event.type()) {
    case QEvent::MouseButtonPress:
    case QEvent::MouseButtonDblClick:
        m_dragStart = mouse().button() == Qt::LeftButton ? std::optional(mouse().globalPosition()) : std::nullopt;
        return std::nullopt;
    case QEvent::MouseMove:
        if (!mouse().buttons().testFlag(Qt::LeftButton))
            return std::nullopt;
        return dragTo(mouse().globalPosition(), false);
    case QEvent::MouseButtonRelease:
        return dragTo(mouse().globalPosition(), true);
    case QEvent::TouchBegin:
    case QEvent::TouchUpdate:
    case QEvent::TouchEnd:
    case QEvent::TouchCancel:
        return feedTouch(static_cast<const QTouchEvent&>(event));
    case QEvent::Wheel:
        return feedWheel(static_cast<const QWheelEvent&>(event), scrolling);
    default:
        return std::nullopt;
    }
}

std::optional<Direction> SwipeDetector::dragTo(QPointF point, bool released)
{
    const auto direction =
        m_dragStart ? directionOf(point - *m_dragStart, released ? finalLead : clearLead) : std::nullopt;
    if (direction || released)
        m_dragStart.reset();
    return direction;
}

std::optional<Direction> SwipeDetector::feedTouch(const QTouchEvent& event)
{
    // Some systems report a finger that is only moving the pointer.
    if (event.deviceType() == QInputDevice::DeviceType::TouchPad)
        return std::nullopt;
    if (event.pointCount() != 1 || event.type() == QEvent::TouchCancel) {
        m_dragStart.reset();
        return std::nullopt;
    }
    const QPointF point = event.points().first().globalPosition();
    if (event.type() == QEvent::TouchBegin)
        m_dragStart = point;
    return dragTo(point, event.type() == QEvent::TouchEnd);
}

std::optional<Direction> SwipeDetector::feedWheel(const QWheelEvent& event, Scrolling scrolling)
{
    const bool hasPhases = event.phase() != Qt::NoScrollPhase;
    const bool paused = event.timestamp() - std::exchange(m_lastScrollTime, event.timestamp()) > scrollPause;
    if (event.phase() == Qt::ScrollBegin || (!hasPhases && paused)) {
        m_scrolled = QPointF();
        m_isNotched = true;
        m_flicks = {};
    }
    if (scrolling.hasInertia && !hasPhases && m_flicks.beginsFlick(event.angleDelta()) && !m_isNotched)
        m_scrolled = QPointF();
    if (!m_scrolled || event.phase() == Qt::ScrollMomentum)
        return std::nullopt;

    // Without phases, as on X11, the "pixels" are in the driver's own unit: 120 a notch with libinput.
    const QPoint angle = event.angleDelta();
    *m_scrolled += hasPhases && !event.pixelDelta().isNull() ? event.pixelDelta() : QPointF(angle) / angleStepsInAPixel;
    constexpr int notch = QWheelEvent::DefaultDeltasPerStep;
    m_isNotched = m_isNotched && !hasPhases && angle.x() % notch == 0 && angle.y() % notch == 0;

    const bool followsFingers = event.inverted() || (scrolling.natural && !m_isNotched);
    const QPointF travel = followsFingers != scrolling.reversed ? *m_scrolled : -*m_scrolled;
    const auto direction = directionOf(travel, event.phase() == Qt::ScrollEnd ? finalLead : clearLead);
    if (direction)
        m_scrolled.reset();
    return direction;
}

bool MoveInput::eventFilter(QObject* /*watched*/, QEvent* event)
{
    if (event->type() == QEvent::KeyPress || event->type() == QEvent::KeyRelease ||
        event->type() == QEvent::ShortcutOverride)
        return filterKey(*static_cast<QKeyEvent*>(event));
    // A pen's own events are left alone, since only then does Qt turn them into a mouse's.
    if (!SwipeDetector::reads(event->type()))
        return false;
    const SwipeDetector::Scrolling scrolling{.natural = m_settings.desktopPreferences().naturalScrolling,
                                             .reversed = m_settings.preferences().reverseTrackpad,
                                             .hasInertia = QGuiApplication::platformName() != "xcb"};
    const bool mayBeClick = event->type() == QEvent::MouseButtonRelease && m_swipes.isDragging();
    if (const auto direction = m_swipes.feed(*event, scrolling))
        emit moveRequested(*direction);
    else if (mayBeClick)
        emit clicked(static_cast<QMouseEvent*>(event)->globalPosition());
    event->accept();
    return true;
}

bool MoveInput::filterKey(QKeyEvent& event)
{
    const std::optional<Command> command = m_settings.keymap().commandFor(event);
    const std::optional<Direction> direction = command ? directionOf(*command) : std::nullopt;
    if (!direction)
        return false;
    const bool isNew = m_keys[indexOf(*direction)].isNewPress(event);
    if (isNew || (event.type() == QEvent::KeyPress && m_settings.preferences().repeatHeldKeys))
        emit moveRequested(*direction);
    event.accept();
    return true;
}

} // namespace twenty48::ui
