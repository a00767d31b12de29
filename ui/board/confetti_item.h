#pragma once

#include "ui/board/effect_item.h"

namespace twenty48::ui {

/// Scraps in the tiles' colours, thrown from one point.
class ConfettiItem : public EffectItem {
public:
    ConfettiItem(const TileArt& art, QPointF source);

private:
    struct Scrap {
        QPointF target;
        qreal spin;
        QColor colour;
    };

    std::vector<QRectF> footprint() const override;
    void draw(QPainter& painter) const override;
    QTransform placeOf(const Scrap& scrap) const;

    QPointF m_source;
    QRectF m_scrapShape;
    std::vector<Scrap> m_scraps;
};

} // namespace twenty48::ui
