#include "ui/shell/main_window.h"

#include <QDropEvent>
#include <QKeyEvent>
#include <QVBoxLayout>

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

MainWindow::MainWindow(const Settings& settings) : m_actions(settings), m_keys(*this, m_actions, settings)
{
    setWindowTitle(QStringLiteral("Twenty48"));
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->setSizeConstraint(QLayout::SetNoConstraint);
    column->addWidget(m_messages.warningBar());
    column->addLayout(m_pages.layout(), 1);

    addActions(m_actions.inScope(CommandInfo::Scope::Window));
    m_actions.on(Command::ReadBoard, this, [this] { m_pages.current().readBoard(); });
    m_actions.on(Command::FullScreen, this, [this] { setWindowState(windowState() ^ Qt::WindowFullScreen); });
    m_actions.on(Command::Quit, this, [this] { close(); });
}

bool MainWindow::event(QEvent* event)
{
    if (event->type() == QEvent::WindowDeactivate)
        emit deactivated();
    return QWidget::event(event);
}

bool MainWindow::focusNextPrevChild(bool next)
{
    // From a control that was just disabled or hidden, Qt would go on to its neighbour, which may be New game.
    const QWidget* from = focusWidget();
    if (!from || !isVisible() || (from->isEnabled() && from->isVisible()))
        return QWidget::focusNextPrevChild(next);
    m_pages.current().takeFocus();
    return focusWidget() != from || QWidget::focusNextPrevChild(next);
}

void MainWindow::keyPressEvent(QKeyEvent* event)
{
    if (event->matches(QKeySequence::Cancel) && m_messages.isShowing())
        m_messages.dismiss();
    else if (event->matches(QKeySequence::Cancel) && isFullScreen())
        m_actions[Command::FullScreen]->trigger();
    else
        event->ignore();
}

} // namespace twenty48::ui
