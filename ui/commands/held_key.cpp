#include "ui/commands/held_key.h"

#include <QGuiApplication>
#include <QKeyEvent>

namespace twenty48::ui {

bool HeldKey::isNewPress(const QKeyEvent& event)
{
    if (event.type() == QEvent::KeyRelease)
        m_releasedAt = event.timestamp();
    if (event.type() != QEvent::KeyPress)
        return false;

    // X11 sends a repeat as a release and a press at the same instant, and Qt's flag is only a guess at that. Two
    // real presses can look the same, but the first of those was not held.
    constexpr quint64 shortestRepeatDelay = 100;
    const bool repeats =
        QGuiApplication::platformName() == "xcb"
            ? event.timestamp() == m_releasedAt && event.timestamp() - m_pressedAt >= shortestRepeatDelay
            : event.isAutoRepeat();
    if (!repeats)
        m_pressedAt = event.timestamp();
    return !repeats;
}

} // namespace twenty48::ui
