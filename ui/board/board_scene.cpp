#include "ui/board/board_scene.h"

#include "ui/board/sprite.h"

#include <QPainter>
#include <QtMath>

namespace twenty48::ui {
namespace {

/// Far above the error of arithmetic, and far below a pixel.
constexpr qreal hair = 0.001;

/// At a fractional pixel ratio the view itself may lie between pixels.
qreal doubtAt(qreal pixelRatio)
{
    return pixelRatio == std::floor(pixelRatio) ? -hair : 1;
}

} // namespace

TileItem::TileItem(const TileArt& art, Tile tile) : m_art(art), m_tile(tile), m_bounds(art.boundsOf(tile))
{
    setAcceptedMouseButtons(Qt::NoButton);
}

TileItem::~TileItem()
{
    repaintFor(*this, coveredBy(m_shown));
}

void TileItem::showChange()
{
    const Look now = scale() > 0 ? Look{sceneBoundingRect(), opacity()} : Look();
    const Look before = std::exchange(m_shown, now);
    if (now == before)
        return;
    QRegion changed = QRegion(coveredBy(before)) + coveredBy(now);
    if (m_art.isLarge() && before.opacity == 1 && now.opacity == 1)
        changed -= plainIn(before) & plainIn(now);
    repaintFor(*this, changed);
}

QRect TileItem::coveredBy(const Look& look) const
{
    const qreal out = doubtAt(m_art.layout().pixelRatio);
    return look.bounds.isEmpty() ? QRect() : look.bounds.adjusted(-out, -out, out, out).toAlignedRect();
}

QRegion TileItem::plainIn(const Look& look) const
{
    const Sprite& sprite = m_art.spriteOf(m_tile);
    const bool isScaled = look.bounds.size() != m_bounds.size();
    const qreal out = doubtAt(m_art.layout().pixelRatio) + (isScaled ? 1 : 0);
    const qreal unit = look.bounds.width() / sprite.image().width();
    const QTransform toScene(unit, 0, 0, unit, look.bounds.x(), look.bounds.y());
    const QRectF inner = look.bounds.adjusted(out, out, -out, -out);
    QRegion plain = QRect(QPoint(qCeil(inner.left()), qCeil(inner.top())),
                          QPoint(qFloor(inner.right()) - 1, qFloor(inner.bottom()) - 1));
    for (const QRect& detail : sprite.details())
        plain -= toScene.mapRect(QRectF(detail)).adjusted(-out, -out, out, out).toAlignedRect();
    return plain;
}

void TileItem::paint(QPainter* painter, const QStyleOptionGraphicsItem* /*option*/, QWidget* /*widget*/)
{
    if (scale() <= 0)
        return;
    const PixelPainter pixels(*painter);
    m_art.spriteOf(m_tile).draw(pixels, pixels.pixelsOf(m_bounds), pixels.exposed());
}

BoardScene::BoardScene()
{
    setItemIndexMethod(NoIndex);
}

BoardScene::~BoardScene()
{
    clear(); // The items use the art to the last.
}

void BoardScene::setArt(TileArt art)
{
    removeFlourish();
    clear();
    m_resting = {};
    m_art = std::move(art);
}

void BoardScene::settle(const Board& board)
{
    m_resting = {};
    // Items that are right already stay, so the last frame of a move repaints nothing that has not changed.
    for (QGraphicsItem* item : items()) {
        auto* tile = qobject_cast<TileItem*>(item->toGraphicsObject());
        const std::optional<Cell> cell = m_art.layout().cellAt(item->pos());
        const bool isRight = tile && cell && tile->tile() == board[*cell] && !restingAt(*cell) &&
                             tile->pos() == centreOf(*cell) && tile->scale() == 1 && tile->opacity() == 1;
        if (isRight) {
            m_resting[board.size().indexOf(*cell)] = tile;
            tile->setZValue(0);
        } else if (item == m_flourish) {
            m_flourish->setCentre(centreOf(m_flourish->cell()));
        } else {
            delete item;
        }
    }
    for (int index = 0; index < board.size().cellCount(); ++index) {
        if (!m_resting[index] && !board.tiles()[index].isEmpty())
            m_resting[index] = addTile(board.tiles()[index], board.size().cellAt(index));
    }
}

void BoardScene::showChanges()
{
    for (QGraphicsItem* item : items()) {
        if (auto* tile = qobject_cast<TileItem*>(item->toGraphicsObject()))
            tile->showChange();
    }
}

TileItem* BoardScene::addTile(Tile tile, Cell cell)
{
    auto* item = new TileItem(m_art, tile);
    item->setPos(centreOf(cell));
    addItem(item);
    return item;
}

FlourishItem* BoardScene::addFlourish(Cell cell, Tile tile)
{
    removeFlourish();
    m_flourish = new FlourishItem(m_art, cell, tile);
    addItem(m_flourish);
    return m_flourish;
}

void BoardScene::removeFlourish()
{
    delete std::exchange(m_flourish, nullptr);
}

void BoardScene::drawBackground(QPainter* painter, const QRectF& /*exposed*/)
{
    const PixelPainter pixels(*painter);
    const QRect board = pixels.pixelsOf(m_art.layout().rect);
    for (const QRect& rect : pixels.exposed() - board) {
        painter->setClipRect(rect);
        painter->fillRect(rect, m_art.theme().page);
    }

    QRegion seen = pixels.exposed();
    for (const QGraphicsItem* item : m_art.isLarge() ? items() : QList<QGraphicsItem*>()) {
        if (qobject_cast<const TileItem*>(item->toGraphicsObject()) && item->opacity() == 1)
            seen -= pixels.pixelsOf(item->mapRectToScene(m_art.opaquePart()));
    }
    m_art.emptyBoard().draw(pixels, board, seen);
}

} // namespace twenty48::ui
