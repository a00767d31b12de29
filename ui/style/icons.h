#pragma once

#include "engine/direction.h"

#include <QIcon>
#include <QPainter>

#include <functional>

namespace twenty48::ui {

enum class Icon : std::uint8_t {
    Left,
    Right,
    Up,
    Down,
    Undo,
    Menu,
    Play,
    Pause,
    Bookmark,
    Close,
    Check,
    Export,
    Copy,
    Delete,
    Edit,
    Analyse,
    Plus,
    Minus,
};

Icon iconFor(Direction direction);

/// Line art, centred in `box` and as large as its shorter side, so it is sharp at any scale and in any colour.
void drawIcon(QPainter& painter, Icon icon, const QRectF& box, const QColor& colour);

/// An icon that is drawn afresh each time, so it needs no pixmap for each size and theme.
QIcon paintedIcon(std::function<void(QPainter&, const QRectF&)> paint);
/// In the colour of the text beside it.
QIcon lineIcon(Icon icon);

} // namespace twenty48::ui
