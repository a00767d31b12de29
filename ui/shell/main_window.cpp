#include "ui/shell/main_window.h"

#include "ui/board/board_speech.h"
#include "ui/shell/announcer.h"
#include "ui/style/paint.h"

#include <QAction>
#include <QDropEvent>
#include <QMimeData>
#include <QScreen>
#include <QStackedLayout>
#include <QVBoxLayout>

namespace twenty48::ui {
namespace {

constexpr Duration messageTime = std::chrono::seconds(8);

} // namespace

MainWindow::MainWindow(Settings& settings)
    : m_actions(settings),
      m_warning(new MessageBar(this)),
      m_pages(new QStackedLayout),
      m_playPage(new PlayPage(settings, m_actions)),
      m_message(new MessageBar(this)),
      m_announcer(new Announcer(this))
{
    setWindowTitle(QStringLiteral("Twenty48"));
    setMinimumSize(320, 420);
    resize(548, 720);
    setAcceptDrops(true);
    m_warning->setObjectName("warning");
    m_message->setObjectName("message");
    m_warning->setUrgent();

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->setSizeConstraint(QLayout::SetNoConstraint);
    column->addWidget(m_warning);
    column->addLayout(m_pages, 1);
    m_pages->addWidget(m_playPage);
    m_playPage->setFocus();

    m_messageLife.setSingleShot(true);
    m_messageLife.callOnTimeout(this, [this] {
        if (m_message->underMouse() || m_message->isAncestorOf(focusWidget()))
            m_messageLife.start(messageTime);
        else
            hideMessage();
    });

    addActions(m_actions.inScope(CommandInfo::Scope::Window));
    connect(m_playPage, &PlayPage::spoke, this, &MainWindow::say);
    connect(action(Command::ReadBoard), &QAction::triggered, this, [this] { readBoard(std::nullopt); });
    connect(action(Command::FullScreen), &QAction::triggered, this,
            [this] { setWindowState(windowState() ^ Qt::WindowFullScreen); });
    connect(action(Command::Quit), &QAction::triggered, this, &QWidget::close);
}

MainWindow::~MainWindow()
{
    parkFocus();
    delete m_playPage; // It holds on to the actions, which go before the children do.
}

QWidget* MainWindow::currentPage() const
{
    return m_pages->currentWidget();
}

void MainWindow::push(Page* page)
{
    for (int index = 1; index < m_pages->count(); ++index) {
        if (m_pages->widget(index)->metaObject() == page->metaObject())
            closePagesFrom(index);
    }
    parkFocus();
    m_pages->addWidget(page);
    connect(page, &Page::spoke, this, &MainWindow::say);
    connect(page, &Page::backRequested, this, [this] { closePagesFrom(m_pages->count() - 1); });
    say(page->accessibleName() + '.');
    showTopPage();
}

void MainWindow::closePagesFrom(int index)
{
    if (index < 1 || index >= m_pages->count())
        return;
    parkFocus();
    while (m_pages->count() > index) {
        QWidget* page = m_pages->widget(index);
        m_pages->removeWidget(page);
        page->hide();
        page->deleteLater(); // One of its own signals may have led here.
    }
    showTopPage();
}

void MainWindow::showTopPage()
{
    m_pages->setCurrentIndex(m_pages->count() - 1);
    fitWidthToPage();
    hideMessage();
    emit pageChanged();
    focusPage();
}

void MainWindow::focusPage()
{
    if (auto* page = qobject_cast<Page*>(currentPage()))
        page->takeFocus();
    else
        m_playPage->setFocus();
}

void MainWindow::fitWidthToPage()
{
    // Someone who has made the window small wants it small.
    constexpr int leastHeightToWiden = 600;
    const auto* page = qobject_cast<Page*>(currentPage());
    const int wanted = page ? page->wantedWidth(height()) : 0;
    const QRect room = screen()->availableGeometry();
    if (windowState() != Qt::WindowNoState)
        return;
    if (wanted > width() && wanted <= room.width() && height() >= leastHeightToWiden) {
        m_widening = {geometry(), saveGeometry(), QSize(wanted, height())};
        setGeometry(
            QRect(QPoint(std::min(geometry().x(), room.right() + 1 - wanted), geometry().y()), m_widening->widened));
    } else if (wanted == 0) {
        if (isWidened())
            setGeometry(m_widening->before);
        m_widening.reset();
    }
}

void MainWindow::showMessage(const Message& message)
{
    m_message->showMessage(message);
    placeMessage();
    if (message.closable)
        m_messageLife.stop();
    else
        m_messageLife.start(messageTime);
    say(message.text);
}

void MainWindow::hideMessage()
{
    m_messageLife.stop();
    m_message->hide();
}

void MainWindow::hideMessageWithin(Duration time)
{
    if (m_messageLife.remainingTimeAsDuration() > time)
        m_messageLife.start(time);
}

void MainWindow::showWarning(const Message& message)
{
    m_warning->showMessage(message);
    say(message.text);
}

void MainWindow::say(const QString& text)
{
    if (Announcer::isHeard())
        m_announcer->say(text);
}

void MainWindow::placeMessage()
{
    const QSize size = m_message->sizeWithin(std::min(width() - 16, em(this) * 42));
    const QPoint overButtons((width() - size.width()) / 2, std::max(0, height() - em(this) * 9 / 2 - size.height()));
    m_message->setGeometry(currentPage() == m_playPage ? m_playPage->placeForMessage(size).translated(m_playPage->pos())
                                                       : QRect(overButtons, size));
}

void MainWindow::readBoard(std::optional<int> row)
{
    const auto* view = currentPage()->findChild<BoardView*>();
    if (!view || !view->isVisible() || row >= view->board().size().rows)
        return;
    say(row ? BoardSpeech::row(view->board(), *row) : BoardSpeech::wholeBoard(view->board()));
}

void MainWindow::bringForward()
{
    setWindowState(windowState() & ~Qt::WindowMinimized);
    raise();
    activateWindow();
}

void MainWindow::restoreKeptGeometry(const QByteArray& kept)
{
    constexpr QSize roomForAFrame(8, 48);
    restoreGeometry(kept);
    if (windowState() == Qt::WindowNoState)
        resize(size().boundedTo(screen()->availableSize() - roomForAFrame));
}

bool MainWindow::focusNextPrevChild(bool next)
{
    // From a control that was just disabled or hidden, Qt would go on to its neighbour, which may be New game.
    const QWidget* from = focusWidget();
    if (!from || !isVisible() || (from->isEnabled() && from->isVisible()))
        return QWidget::focusNextPrevChild(next);
    focusPage();
    return focusWidget() != from || QWidget::focusNextPrevChild(next);
}

bool MainWindow::event(QEvent* event)
{
    const bool handled = QWidget::event(event);
    const QEvent::Type type = event->type();
    if (type == QEvent::WindowDeactivate)
        emit deactivated();
    if (type == QEvent::Resize || type == QEvent::Move || type == QEvent::WindowStateChange)
        emit geometryChanged();
    if ((type == QEvent::Resize || type == QEvent::LayoutRequest || type == QEvent::Show) && showsMessage())
        placeMessage();
    return handled;
}

void MainWindow::keyPressEvent(QKeyEvent* event)
{
    if (event->key() >= Qt::Key_1 && event->key() <= Qt::Key_8)
        readBoard(event->key() - Qt::Key_1);
    else if (event->matches(QKeySequence::Cancel) && m_message->isVisible())
        m_message->dismiss();
    else if (event->matches(QKeySequence::Cancel) && isFullScreen())
        action(Command::FullScreen)->trigger();
    else
        event->ignore();
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event)
{
    // Always as a copy: after a move, the file manager would delete the player's file.
    if (event->mimeData()->hasUrls() || event->mimeData()->hasText()) {
        event->setDropAction(Qt::CopyAction);
        event->accept();
    }
}

void MainWindow::dropEvent(QDropEvent* event)
{
    event->setDropAction(Qt::CopyAction);
    event->accept();
    emit dropped(*event->mimeData());
}

void MainWindow::closeEvent(QCloseEvent* event)
{
    event->setAccepted(!m_mayClose || m_mayClose());
}

} // namespace twenty48::ui
