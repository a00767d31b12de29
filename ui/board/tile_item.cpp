#include "ui/board/tile_item.h"

#include "ui/look/paint.h"

namespace twenty48::ui {

TileItem::TileItem(const TileArt& art, Tile tile) : m_art(art), m_tile(tile), m_bounds(art.boundsOf(tile))
{
    setAcceptedMouseButtons(Qt::NoButton);
}

void TileItem::paint(QPainter* painter, const QStyleOptionGraphicsItem* /*option*/, QWidget* /*widget*/)
{
    const bool scaled = scale() != 1;
    painter->setRenderHint(QPainter::SmoothPixmapTransform, scaled);
    if (!scaled)
        drawCrisp(*painter, m_bounds.topLeft(), m_art.pixmapOf(m_tile));
    else if (scale() > 0)
        painter->drawPixmap(m_bounds.topLeft(), m_art.pixmapOf(m_tile));
}

} // namespace twenty48::ui
