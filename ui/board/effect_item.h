#pragma once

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

} // namespace twenty48::ui
