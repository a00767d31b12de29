#pragma once

#include "ui/board/tile_art.h"

#include <QGraphicsObject>

namespace twenty48::ui {

/// Scraps in the tiles' colours, thrown from one point as `progress` runs from 0 to 1.
class ConfettiItem : public QGraphicsObject {
    Q_OBJECT
    Q_PROPERTY(qreal progress READ progress WRITE setProgress)

public:
    ConfettiItem(const TileArt& art, QPointF source) : m_art(art), m_source(source) {}

    qreal progress() const { return m_progress; }
    void setProgress(qreal progress);

    QRectF boundingRect() const override { return m_art.layout().rect; }
    void paint(QPainter* painter, const QStyleOptionGraphicsItem* option, QWidget* widget) override;

private:
    const TileArt& m_art;
    QPointF m_source;
    qreal m_progress = 0;
};

} // namespace twenty48::ui
