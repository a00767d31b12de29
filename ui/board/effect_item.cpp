#include "ui/board/effect_item.h"

#include <QGraphicsScene>
#include <QPainter>

namespace twenty48::ui {

EffectItem::EffectItem(const TileArt& art) : m_art(art)
{
    setZValue(std::numeric_limits<qreal>::max());
}

void EffectItem::setProgress(qreal progress)
{
    updateFootprint();
    m_progress = progress;
    updateFootprint();
}

void EffectItem::updateFootprint()
{
    if (!isShowing() || !scene())
        return;
    for (const QRectF& rect : footprint()) {
        if (rect.intersects(boundingRect()))
            scene()->update(rect & boundingRect());
    }
}

void EffectItem::paint(QPainter* painter, const QStyleOptionGraphicsItem* /*option*/, QWidget* /*widget*/)
{
    if (!isShowing())
        return;
    painter->save();
    painter->setClipRect(boundingRect(), Qt::IntersectClip);
    painter->setRenderHint(QPainter::Antialiasing);
    painter->setPen(Qt::NoPen);
    draw(*painter);
    painter->restore();
}

} // namespace twenty48::ui
