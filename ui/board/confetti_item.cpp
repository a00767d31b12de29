#include "ui/board/confetti_item.h"

#include "engine/random.h"

#include <QPainter>

#include <cmath>

namespace twenty48::ui {

ConfettiItem::ConfettiItem(const TileArt& art, QPointF source) : EffectItem(art), m_source(source)
{
    constexpr int scrapCount = 90;
    const QRectF area = art.layout().rect;
    const qreal side = std::max(area.width(), area.height()) / 45;
    m_scrapShape = {-side / 2, -side / 3, side, side / 1.5};
    Random random(Seed{2048});
    const auto share = [&] { return random.below(1000) / 1000.0; };
    for (int scrap = 0; scrap < scrapCount; ++scrap) {
        const qreal x = area.x() + area.width() * share();
        const qreal y = area.y() + area.height() * (share() * 0.9 - 0.05);
        m_scraps.push_back({{x, y}, (share() - 0.5) * 1400, art.theme().tileFill(Tile::fromRank(3 + scrap % 10))});
    }
}

QTransform ConfettiItem::placeOf(const Scrap& scrap) const
{
    const qreal flown = 1 - std::pow(1 - progress(), 4);
    const QPointF fall(0, boundingRect().height() * 0.25 * progress() * progress());
    const QPointF centre = m_source + (scrap.target - m_source) * flown + fall;
    const qreal size = std::min(1.0, (1 - progress()) * 3);
    return QTransform::fromTranslate(centre.x(), centre.y()).rotate(scrap.spin * (progress() + 0.2)).scale(size, size);
}

std::vector<QRectF> ConfettiItem::footprint() const
{
    std::vector<QRectF> rects;
    rects.reserve(m_scraps.size());
    for (const Scrap& scrap : m_scraps)
        rects.push_back(placeOf(scrap).mapRect(m_scrapShape));
    return rects;
}

void ConfettiItem::draw(QPainter& painter) const
{
    const QTransform base = painter.transform();
    for (const Scrap& scrap : m_scraps) {
        painter.setTransform(placeOf(scrap) * base);
        painter.fillRect(m_scrapShape, scrap.colour);
    }
}

} // namespace twenty48::ui
