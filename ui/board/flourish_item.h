#pragma once

#include "engine/turn.h"
#include "ui/board/effect_item.h"

namespace twenty48::ui {

/// A ripple and a few sparks round a tile, in its colour: the larger the tile, the more of them and the further they
/// go.
class FlourishItem : public EffectItem {
public:
    FlourishItem(const TileArt& art, Cell cell, Tile tile);

    Duration length() const;

    /// Where its tile is, or is sliding to.
    Cell cell() const { return m_cell; }
    void setCell(Cell cell) { m_cell = cell; }
    QPointF centre() const { return m_centre; }
    void setCentre(QPointF centre);

private:
    struct Ring {
        QRectF outer;
        qreal radius;
        qreal width;
    };

    /// From the centre.
    struct Spark {
        QPointF start;
        QPointF end;
        qreal radius;
        bool isPale;
    };

    std::vector<QRectF> footprint() const override;
    void draw(QPainter& painter) const override;
    std::vector<Ring> rings() const;
    QRectF boundsOf(const Spark& spark) const;

    Cell m_cell;
    QPointF m_centre;
    QColor m_colour;
    /// From 0 for small tiles to 1 for the largest.
    qreal m_grandeur;
    /// The length that it is measured in.
    qreal m_unit;
    std::vector<Spark> m_sparks;
};

} // namespace twenty48::ui
