#include "ui/board/move_input.h"

#include <QGuiApplication>
#include <QKeyEvent>

namespace twenty48::ui {

void MoveInput::listenTo(QWidget* widget)
{
    widget->installEventFilter(this);
}

bool MoveInput::eventFilter(QObject* /*watched*/, QEvent* event)
{
    if (event->type() == QEvent::KeyPress || event->type() == QEvent::KeyRelease ||
        event->type() == QEvent::ShortcutOverride)
        return filterKey(*static_cast<QKeyEvent*>(event));
    if (!event->isPointerEvent() || event->type() == QEvent::Enter)
        return false;
    if (const auto direction = m_swipes.feed(*event, m_settings.preferences().reverseTrackpad))
        emit moveRequested(*direction);
    event->accept();
    return true;
}

bool MoveInput::filterKey(QKeyEvent& event)
{
    const std::optional<Direction> direction = m_settings.preferences().keys.directionFor(event);
    if (!direction)
        return false;
    KeyTimes& times = m_keyTimes[indexOf(*direction)];
    if (event.type() == QEvent::KeyRelease) {
        times.released = event.timestamp();
    } else if (event.type() == QEvent::KeyPress &&
               (m_settings.preferences().repeatHeldKeys || !isRepeat(event, times))) {
        times.pressed = event.timestamp();
        emit moveRequested(*direction);
    }
    event.accept();
    return true;
}

bool MoveInput::isRepeat(const QKeyEvent& press, const KeyTimes& last) const
{
    if (QGuiApplication::platformName() != "xcb")
        return press.isAutoRepeat();
    // X11 sends a repeat as a release and a press at the same instant, and Qt's flag is only a guess at that. Two
    // real presses can look the same, but the first of those was not held.
    constexpr quint64 shortestRepeatDelay = 100;
    return press.timestamp() == last.released && press.timestamp() - last.pressed >= shortestRepeatDelay;
}

} // namespace twenty48::ui
