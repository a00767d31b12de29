#include "ui/board/effect_item.h"

#include "ui/board/repaint.h"

#include <QPainter>
#include <QtMath>

namespace twenty48::ui {

EffectItem::EffectItem(const TileArt& art) : m_art(art)
{
    setZValue(std::numeric_limits<qreal>::max());
}

EffectItem::~EffectItem()
{
    repaintFor(*this, m_shown);
}

void EffectItem::setProgress(qreal progress)
{
    m_progress = progress;
    showChange();
}

void EffectItem::showChange()
{
    // Rectangles that share their edges make a far simpler region.
    const QRectF board = boundingRect();
    const int grid = std::max(24, qCeil(std::max(board.width(), board.height()) / 64));
    const auto below = [grid](qreal value) { return qFloor((value - 1) / grid) * grid; };
    const auto above = [grid](qreal value) { return qCeil((value + 1) / grid) * grid - 1; };
    QRegion touched;
    for (const QRectF& rect : isShowing() ? footprint() : std::vector<QRectF>()) {
        if (const QRectF part = rect & board; !part.isEmpty())
            touched +=
                QRect(QPoint(below(part.left()), below(part.top())), QPoint(above(part.right()), above(part.bottom())));
    }
    repaintFor(*this, touched + m_shown);
    m_shown = touched;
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
