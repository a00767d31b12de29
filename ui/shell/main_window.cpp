#include "ui/shell/main_window.h"

#include <QDropEvent>
#include <QKeyEvent>
#include <QScreen>
#include <QVBoxLayout>

namespace twenty48::ui {

MainWindow::MainWindow(const Settings& settings) : m_actions(settings), m_keys(*this, m_actions, settings)
{
    setWindowTitle(QStringLiteral("Twenty48"));
    setMinimumSize(320, 420);
    resize(548, 720);
    setAcceptDrops(true);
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

void MainWindow::restorePlace(const QByteArray& kept)
{
    constexpr QSize roomForAFrame(8, 48);
    const bool isRestored = restoreGeometry(kept);
    if (windowState() != Qt::WindowNoState)
        return;
    const QRect room = screen()->availableGeometry();
    resize(size().boundedTo(room.size() - roomForAFrame));
    // After a change of scale the old place may put the buttons below the screen's edge.
    const QRect now = geometry();
    const QPoint back(std::min(0, room.right() - now.right()), std::min(0, room.bottom() - now.bottom()));
    if (isRestored && !back.isNull())
        setGeometry(now.translated(back));
}

void MainWindow::bringForward()
{
    if (!isVisible())
        return show();
    setWindowState(windowState() & ~Qt::WindowMinimized);
    raise();
    activateWindow();
}

bool MainWindow::event(QEvent* event)
{
    const QEvent::Type type = event->type();
    if (type == QEvent::WindowDeactivate)
        emit deactivated();
    if (type == QEvent::Resize || type == QEvent::Move || type == QEvent::WindowStateChange)
        m_rest.start();
    auto* drop = type == QEvent::DragEnter || type == QEvent::Drop ? static_cast<QDropEvent*>(event) : nullptr;
    if (!drop || (!drop->mimeData()->hasUrls() && !drop->mimeData()->hasText()))
        return QWidget::event(event);
    // Always as a copy: after a move, the file manager would delete the player's file.
    drop->setDropAction(Qt::CopyAction);
    drop->accept();
    if (type == QEvent::Drop)
        emit dropped(*drop->mimeData());
    return true;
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
