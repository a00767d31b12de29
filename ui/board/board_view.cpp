#include "ui/board/board_view.h"

#include "ui/board/accessible_board.h"
#include "ui/board/move_input.h"
#include "ui/style/paint.h"

#include <QKeyEvent>

namespace twenty48::ui {

BoardView::BoardView(const Settings& settings, QWidget* parent) : QGraphicsView(parent), m_settings(settings)
{
    installAccessibleBoard();
    setAccessibleName(tr("Board"));
    setScene(&m_scene);
    setFrameShape(NoFrame);
    setAlignment(Qt::AlignLeft | Qt::AlignTop);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setOptimizationFlag(DontSavePainterState);
    setViewportUpdateMode(NoViewportUpdate); // The items ask for their own repaints.
    setInteractive(false);
    setAcceptDrops(false);
    setAttribute(Qt::WA_InputMethodEnabled, false);
    viewport()->setAcceptDrops(false);
    viewport()->setAutoFillBackground(false);
    viewport()->setAttribute(Qt::WA_OpaquePaintEvent);
    connect(&m_animation, &AnimationDriver::advanced, &m_scene, &BoardScene::showChanges);
    connect(&m_animation, &AnimationDriver::finished, this, &BoardView::settle);
    connect(&m_celebration, &AnimationDriver::finished, this, [this] { m_scene.removeFlourish(); });
    connect(&settings, &Settings::changed, this, &BoardView::refreshArt);
}

BoardView::~BoardView()
{
    setScene(nullptr);
}

void BoardView::acceptMovesOn(QWidget* area)
{
    auto* input = new MoveInput(m_settings, this);
    for (QWidget* widget : {area, static_cast<QWidget*>(this), viewport()})
        widget->installEventFilter(input);
    viewport()->setAttribute(Qt::WA_AcceptTouchEvents);
    connect(input, &MoveInput::moveRequested, this, &BoardView::moveRequested);
    connect(input, &MoveInput::clicked, this, [this](QPointF place) {
        if (m_marks.best && m_marks.isOnArrow(mapFromGlobal(place), boardLayout()))
            emit moveRequested(*m_marks.best);
    });
}

void BoardView::showBoard(const Board& board, Tile goal)
{
    m_goal = goal;
    endCelebration();
    setBoard(board);
    settle();
}

void BoardView::dealBoard(const Board& board, Tile goal)
{
    showBoard(board, goal);
    if (isVisible())
        play(motions::deal(m_scene, board));
}

void BoardView::showStep(const Step& step)
{
    setBoard(step.after);
    play(motions::step(m_scene, step));
}

void BoardView::showWinningStep(const Step& step)
{
    setBoard(step.after);
    play(motions::winningStep(m_scene, step));
}

void BoardView::showUndo(const Step& step)
{
    endCelebration();
    setBoard(step.before);
    play(motions::undo(m_scene, step));
}

void BoardView::showBlocked(Direction direction)
{
    m_animation.abandon();
    play(motions::nudge(m_scene, m_board, direction));
}

void BoardView::celebrate(Cell cell, Tile tile)
{
    endCelebration();
    if (motionScale() > 0)
        m_celebration.play(motions::flourish(m_scene, cell, tile), motionScale());
}

void BoardView::endCelebration()
{
    m_celebration.abandon();
    m_scene.removeFlourish();
}

Duration BoardView::landingTime() const
{
    return std::chrono::ceil<Duration>(motions::landingTime() * motionScale());
}

void BoardView::setMarks(const BoardMarks& marks)
{
    if (std::exchange(m_marks, marks) != marks)
        viewport()->update();
}

void BoardView::setBoard(const Board& board)
{
    m_animation.abandon();
    const Board before = std::exchange(m_board, board);
    refreshArt();
    tellOfNewBoard(*this, before);
}

void BoardView::settle()
{
    m_scene.settle(m_board);
    m_scene.showChanges();
}

BoardLayout BoardView::fittingLayout() const
{
    constexpr int margin = BoardMarks::overhang;
    const QRectF area = QRectF(rect()).adjusted(margin, margin, -margin, -margin);
    return BoardLayout::fit(m_board.size(), area, devicePixelRatioF());
}

void BoardView::refreshArt()
{
    m_sharpenTimer.stop();
    m_layout = fittingLayout();
    if (isTransformed() || sceneRect() != rect()) {
        resetTransform();
        setSceneRect(rect());
        viewport()->update();
    }
    const TileArt& art = m_scene.art();
    if (m_layout == art.layout() && m_settings.theme() == art.theme() && m_goal == art.goal())
        return;
    m_animation.abandon();
    endCelebration();
    m_scene.setArt(TileArt(m_layout, m_settings.theme(), font(), m_goal));
    settle();
    viewport()->update();
}

/// One resize is often followed by many. Until they end, the art that there is serves, and its animations go on.
bool BoardView::stretchArt()
{
    const QRectF drawn = m_scene.art().layout().rect;
    const BoardLayout wanted = fittingLayout();
    const QSizeF scale(wanted.rect.width() / drawn.width(), wanted.rect.height() / drawn.height());
    if (!isVisible() || drawn.isEmpty() || scale.width() < 0.4 || scale.width() > 1.8)
        return false;
    m_layout = wanted;
    setTransform(QTransform::fromScale(scale.width(), scale.height()));
    const QTransform toScene = transform().inverted();
    setSceneRect(toScene.mapRect(QRectF(rect())).translated(drawn.topLeft() - toScene.map(wanted.rect.topLeft())));
    viewport()->update();
    m_sharpenTimer.start();
    return true;
}

void BoardView::sharpenArt()
{
    if (m_animation.isPlaying() || m_celebration.isPlaying())
        m_sharpenTimer.start();
    else
        refreshArt();
}

qreal BoardView::motionScale() const
{
    return isVisible() ? m_settings.motionScale() : 0;
}

void BoardView::play(motions::Motion motion)
{
    m_animation.play(std::move(motion), motionScale());
}

void BoardView::resizeEvent(QResizeEvent* event)
{
    if (!stretchArt())
        refreshArt();
    QGraphicsView::resizeEvent(event);
}

void BoardView::paintEvent(QPaintEvent* event)
{
    // Qt 6.4 has no event for a change of pixel ratio, as when the window is dragged to another screen.
    if (boardLayout().pixelRatio != devicePixelRatioF())
        refreshArt();
    QGraphicsView::paintEvent(event);
}

void BoardView::drawForeground(QPainter* painter, const QRectF& /*exposed*/)
{
    const BoardLayout& where = boardLayout();
    painter->resetTransform();
    if (m_showsFocus)
        drawFocusRing(*painter, where.rect.adjusted(-4, -4, 4, 4), m_settings.theme().accent, where.boardRadius() + 4);
    m_marks.draw(*painter, where, m_settings.theme(), font());
}

void BoardView::keyPressEvent(QKeyEvent* event)
{
    event->ignore(); // A graphics view would scroll; the page has better uses for arrow keys.
}

void BoardView::mousePressEvent(QMouseEvent* event)
{
    if (const std::optional<Cell> cell = boardLayout().cellAt(event->position()))
        emit cellPressed(*cell, event->button());
}

void BoardView::mouseDoubleClickEvent(QMouseEvent* event)
{
    mousePressEvent(event);
}

void BoardView::focusInEvent(QFocusEvent* event)
{
    m_showsFocus = event->reason() == Qt::TabFocusReason || event->reason() == Qt::BacktabFocusReason;
    if (m_showsFocus)
        viewport()->update();
}

void BoardView::focusOutEvent(QFocusEvent* /*event*/)
{
    if (std::exchange(m_showsFocus, false))
        viewport()->update();
}

} // namespace twenty48::ui
