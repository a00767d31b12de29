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
    const bool isNew = m_keys[indexOf(*direction)].isNewPress(event);
    if (isNew || (event.type() == QEvent::KeyPress && m_settings.preferences().repeatHeldKeys))
        emit moveRequested(*direction);
    event.accept();
    return true;
}

} // namespace twenty48::ui
