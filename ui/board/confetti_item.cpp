#include "ui/board/confetti_item.h"

#include "engine/random.h"

#include <QPainter>

#include <cmath>

namespace twenty48::ui {

void ConfettiItem::setProgress(qreal progress)
{
    m_progress = progress;
    update();
}

void ConfettiItem::paint(QPainter* painter, const QStyleOptionGraphicsItem* /*option*/, QWidget* /*widget*/)
{
    constexpr int scrapCount = 90;
    if (m_progress <= 0)
        return;
    const QRectF area = boundingRect();
    const qreal flown = 1 - std::pow(1 - m_progress, 4);
    const qreal side = std::max(area.width(), area.height()) / 45;
    Random random(Seed{2048}); // The same scraps in every frame.
    const auto share = [&] { return random.below(1000) / 1000.0; };

    painter->save();
    painter->setClipRect(area, Qt::IntersectClip);
    painter->setRenderHint(QPainter::Antialiasing);
    painter->setOpacity(std::min(1.0, (1 - m_progress) * 3));
    const QTransform base = painter->transform();
    for (int scrap = 0; scrap < scrapCount; ++scrap) {
        const qreal x = area.x() + area.width() * share();
        const qreal y = area.y() + area.height() * (share() * 0.9 - 0.05);
        const QPointF fall(0, area.height() * 0.25 * m_progress * m_progress);
        painter->setTransform(base);
        painter->translate(m_source + (QPointF(x, y) - m_source) * flown + fall);
        painter->rotate((share() - 0.5) * 1400 * (m_progress + 0.2));
        painter->fillRect(QRectF(-side / 2, -side / 3, side, side / 1.5),
                          m_art.theme().tileFill(Tile::fromRank(3 + scrap % 10)));
    }
    painter->restore();
}

} // namespace twenty48::ui
