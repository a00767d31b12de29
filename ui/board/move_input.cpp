#include "ui/board/move_input.h"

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
    // A pen's own events are left alone, since only then does Qt turn them into a mouse's.
    if (!SwipeDetector::reads(event->type()))
        return false;
    const SwipeDetector::Scrolling scrolling{.natural = m_settings.desktopPreferences().naturalScrolling,
                                             .reversed = m_settings.preferences().reverseTrackpad};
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
