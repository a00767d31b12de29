#pragma once

#include "engine/turn.h"
#include "ui/board/tile_art.h"

#include <QGraphicsObject>

namespace twenty48::ui {

/// Small shapes that cross the board as `progress` runs from 0 to 1. Only what they touch is painted again.
/// They are opaque, and shrink away rather than fade: Qt blends on other threads, at several times the cost.
class EffectItem : public QGraphicsObject {
    Q_OBJECT
    Q_PROPERTY(qreal progress READ progress WRITE setProgress)

public:
    ~EffectItem() override;

    qreal progress() const { return m_progress; }
    void setProgress(qreal progress);

    QRectF boundingRect() const override { return m_art.layout().rect; }
    void paint(QPainter* painter, const QStyleOptionGraphicsItem* option, QWidget* widget) override;

protected:
    explicit EffectItem(const TileArt& art);

    const TileArt& art() const { return m_art; }
    /// Call it after any change to the picture.
    void showChange();

private:
    bool isShowing() const { return m_progress > 0 && m_progress < 1; }
    /// Covers all that `draw` would touch now.
    virtual std::vector<QRectF> footprint() const = 0;
    virtual void draw(QPainter& painter) const = 0;

    const TileArt& m_art;
    qreal m_progress = 0;
    QRegion m_shown;
};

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
