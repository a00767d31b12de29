#pragma once

#include "engine/direction.h"

#include <QPainter>

namespace twenty48::ui {

enum class Icon : std::uint8_t {
    None,
    Left,
    Right,
    Up,
    Down,
    Undo,
    Redo,
    Hint,
    Menu,
    Play,
    Pause,
    Bookmark,
    Close,
    Check,
    Export,
    Delete,
};

Icon iconFor(Direction direction);

/// Line art, centred in `box` and as large as its shorter side, so it is sharp at any scale and in any colour.
void drawIcon(QPainter& painter, Icon icon, const QRectF& box, const QColor& colour);

} // namespace twenty48::ui
