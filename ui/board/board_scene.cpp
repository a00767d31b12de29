#include "ui/board/board_scene.h"

#include <QPainter>

namespace twenty48::ui {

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
