#pragma once

#include <QGraphicsView>

namespace twenty48::ui {

/// Has the item's views paint this part of the scene again. The board's items say exactly what has changed, because
/// on a large screen the time goes in writing pixels, and Qt would paint each item whole.
inline void repaintFor(const QGraphicsItem& item, const QRegion& changed)
{
    if (!item.scene() || changed.isEmpty())
        return;
    for (QGraphicsView* view : item.scene()->views()) {
        if (view->isTransformed())
            view->viewport()->update();
        else
            view->viewport()->update(changed);
    }
}

} // namespace twenty48::ui
