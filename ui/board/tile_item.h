#pragma once

#include "ui/board/tile_art.h"

#include <QGraphicsObject>

namespace twenty48::ui {

/// The picture of one tile. Its position is its centre, so it scales in place.
class TileItem : public QGraphicsObject {
    Q_OBJECT

public:
    TileItem(const TileArt& art, Tile tile);
    ~TileItem() override;

    Tile tile() const { return m_tile; }
    /// Repaints the pixels that differ since the last call. Nothing else shows a change to the item.
    void showChange();

    QRectF boundingRect() const override { return m_bounds; }
    void paint(QPainter* painter, const QStyleOptionGraphicsItem* option, QWidget* widget) override;

private:
    /// In the scene's coordinates.
    struct Look {
        QRectF bounds;
        qreal opacity = 0;

        bool operator==(const Look&) const = default;
    };

    QRect coveredBy(const Look& look) const;
    QRegion plainIn(const Look& look) const;

    const TileArt& m_art;
    Tile m_tile;
    QRectF m_bounds;
    Look m_shown;
};

} // namespace twenty48::ui
