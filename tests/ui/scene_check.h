#pragma once

#include "ui/board/board_scene.h"
#include "ui/board/board_view.h"

namespace twenty48::testing {

inline void finishAnimation(ui::BoardView& view)
{
    view.animation().seek(std::numeric_limits<int>::max());
    view.celebration().seek(std::numeric_limits<int>::max());
}

/// What the scene's items show, as `toText` writes a board; or else what is wrong with them.
inline std::string sceneText(const ui::BoardView& view)
{
    const ui::BoardLayout& layout = static_cast<const ui::BoardScene*>(view.scene())->art().layout();
    Board shown(layout.size);
    for (QGraphicsItem* item : view.scene()->items()) {
        const auto* tile = qobject_cast<ui::TileItem*>(item->toGraphicsObject());
        const std::optional<Cell> cell = layout.cellAt(item->pos());
        if (!tile || !cell || !shown[*cell].isEmpty())
            return "an item is left over";
        if (item->pos() != layout.cellRect(*cell).center() || item->scale() != 1 || item->opacity() != 1 ||
            !item->isVisible())
            return "a tile is not at rest";
        shown[*cell] = tile->tile();
    }
    return toText(shown);
}

} // namespace twenty48::testing
