#pragma once

#include "engine/board.h"

#include <Qt>

#include <algorithm>
#include <optional>

namespace twenty48::ui {

/// Where an arrow key takes a cursor, which stops at the edges. Nothing for any other key.
inline std::optional<Cell> cursorAfter(int key, Cell cursor, Size size)
{
    const int down = (key == Qt::Key_Down ? 1 : 0) - (key == Qt::Key_Up ? 1 : 0);
    const int across = (key == Qt::Key_Right ? 1 : 0) - (key == Qt::Key_Left ? 1 : 0);
    if (down == 0 && across == 0)
        return std::nullopt;
    return Cell{std::clamp(cursor.row + down, 0, size.rows - 1), std::clamp(cursor.col + across, 0, size.cols - 1)};
}

} // namespace twenty48::ui
