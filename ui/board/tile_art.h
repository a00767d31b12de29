#pragma once

#include "ui/board/board_layout.h"
#include "ui/style/theme.h"

#include <QFont>
#include <QPixmap>

class QPainter;

namespace twenty48::ui {

struct TileLabel {
    QString text;
    QFont font;
};

/// The value in a font that fits a tile of this side; shortened, as in "128K", where digits would be too small.
TileLabel labelFor(Tile tile, qreal side, const QFont& base);

/// One tile, or an empty cell, in `rect`. Without a font it has no label.
void drawTile(QPainter& painter, Tile tile, const QRectF& rect, const Theme& theme, const std::optional<QFont>& font);
/// The board with every cell empty.
void drawEmptyBoard(QPainter& painter, const BoardLayout& layout, const Theme& theme);

/// Ready-drawn pixmaps for one layout and theme: several times quicker a frame than vectors or Qt's item caches.
class TileArt {
public:
    TileArt() = default;
    TileArt(const BoardLayout& layout, const Theme& theme, const QFont& font, Tile goal);

    const BoardLayout& layout() const { return m_layout; }
    const Theme& theme() const { return *m_theme; }
    Tile goal() const { return m_goal; }

    /// Centred on the origin. It is larger than the cell if the tile glows.
    QRectF boundsOf(Tile tile) const;
    const QPixmap& pixmapOf(Tile tile) const;
    const QPixmap& emptyBoard() const;

private:
    QPixmap blankPixmap(QSizeF size, const QColor& fill) const;

    BoardLayout m_layout;
    const Theme* m_theme = &Theme::of(ThemeId::Light);
    QFont m_font;
    Tile m_goal = Rules().goal;
    mutable std::array<QPixmap, Tile::maxRank + 1> m_tiles;
    mutable QPixmap m_emptyBoard;
};

} // namespace twenty48::ui
