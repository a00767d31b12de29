#pragma once

#include "ui/board/effects.h"
#include "ui/board/tile_art.h"

#include <QGraphicsObject>
#include <QGraphicsScene>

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

/// The tile items over the empty board.
class BoardScene : public QGraphicsScene {
public:
    BoardScene();
    ~BoardScene() override;

    const TileArt& art() const { return m_art; }
    /// Removes every item.
    void setArt(TileArt art);

    /// Leaves exactly one item for each tile of `board`, at rest in its cell, whatever was there before.
    /// Only a flourish outlasts it.
    void settle(const Board& board);
    /// Repaints what the tiles have changed since the last call.
    void showChanges();
    /// The item that the last `settle` left in `cell`, or null.
    TileItem* restingAt(Cell cell) const { return m_resting[m_art.layout().size.indexOf(cell)]; }
    /// An extra item, which lasts until the next `settle` unless that finds it in the right place.
    TileItem* addTile(Tile tile, Cell cell);
    QPointF centreOf(Cell cell) const { return m_art.layout().cellRect(cell).center(); }

    /// There is one at most, so it replaces any other.
    FlourishItem* addFlourish(Cell cell, Tile tile);
    FlourishItem* flourish() const { return m_flourish; }
    void removeFlourish();

protected:
    void drawBackground(QPainter* painter, const QRectF& exposed) override;

private:
    TileArt m_art;
    std::array<TileItem*, Size::maxCells> m_resting{};
    FlourishItem* m_flourish = nullptr;
};

} // namespace twenty48::ui
