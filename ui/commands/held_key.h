#pragma once

#include <QtGlobal>

class QKeyEvent;

namespace twenty48::ui {

/// Tells real presses of one key from the repeats that come while it is held.
class HeldKey {
public:
    /// Give it every press and release of the key. True for a real press.
    bool isNewPress(const QKeyEvent& event);

private:
    quint64 m_pressedAt = 0;
    quint64 m_releasedAt = 0;
};

} // namespace twenty48::ui
