#include "ui/shell/drop_target.h"

#include <QDropEvent>

namespace twenty48::ui {

DropTarget::DropTarget(QWidget& widget)
{
    widget.setAcceptDrops(true);
    widget.installEventFilter(this);
}

bool DropTarget::eventFilter(QObject* /*watched*/, QEvent* event)
{
    if (event->type() != QEvent::DragEnter && event->type() != QEvent::Drop)
        return false;
    auto& drop = static_cast<QDropEvent&>(*event);
    if (!drop.mimeData()->hasUrls() && !drop.mimeData()->hasText())
        return false;
    // Always as a copy: after a move, the file manager would delete the player's file.
    drop.setDropAction(Qt::CopyAction);
    drop.accept();
    if (event->type() == QEvent::Drop)
        emit dropped(*drop.mimeData());
    return true;
}

} // namespace twenty48::ui
