#pragma once

#include "ui/board/tile_art.h"

#include <QGraphicsObject>

namespace twenty48::ui {

/// The picture of one tile. Its position is its centre, so it scales in place.
class TileItem : public QGraphicsObject {
    Q_OBJECT

public:
    TileItem(const TileArt& art, Tile tile);

    Tile tile() const { return m_tile; }

    QRectF boundingRect() const override { return m_bounds; }
    void paint(QPainter* painter, const QStyleOptionGraphicsItem* option, QWidget* widget) override;

private:
    const TileArt& m_art;
    Tile m_tile;
    QRectF m_bounds;
};

} // namespace twenty48::ui
