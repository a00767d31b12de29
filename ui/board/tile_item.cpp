#include "ui/board/tile_item.h"

#include "ui/style/paint.h"

namespace twenty48::ui {

TileItem::TileItem(const TileArt& art, Tile tile) : m_art(art), m_tile(tile), m_bounds(art.boundsOf(tile))
{
    setAcceptedMouseButtons(Qt::NoButton);
}

void TileItem::paint(QPainter* painter, const QStyleOptionGraphicsItem* /*option*/, QWidget* /*widget*/)
{
    if (scale() <= 0)
        return;
    const bool scaled = painter->transform().isScaling();
    painter->setRenderHint(QPainter::SmoothPixmapTransform, scaled);
    if (!scaled) {
        drawCrisp(*painter, m_bounds.topLeft(), m_art.pixmapOf(m_tile));
        return;
    }

    // From 96 rows up Qt shares a fill among threads, and waking them costs more than a tile does. So: in strips.
    constexpr int stripRows = 90;
    const QTransform transform = painter->transform();
    const QRect covered = transform.mapRect(m_bounds).toAlignedRect();
    const int step = std::max(1, static_cast<int>(stripRows / m_art.layout().pixelRatio));
    for (int top = covered.top(); top <= covered.bottom(); top += step) {
        painter->save();
        painter->resetTransform();
        painter->setClipRect(covered.left(), top, covered.width(), step, Qt::IntersectClip);
        painter->setTransform(transform);
        painter->drawPixmap(m_bounds.topLeft(), m_art.pixmapOf(m_tile));
        painter->restore();
    }
}

} // namespace twenty48::ui
