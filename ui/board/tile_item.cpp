#include "ui/board/tile_item.h"

#include "ui/board/sprite.h"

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

} // namespace twenty48::ui
