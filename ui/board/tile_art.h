#pragma once

#include "ui/board/board_layout.h"
#include "ui/board/sprite.h"
#include "ui/style/theme.h"

#include <QFont>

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

/// A small board, as large as fits in `area`. With a font its tiles have labels, if those can be read.
void drawThumbnail(QPainter& painter, const Board& board, const QRectF& area, const Theme& theme,
                   const std::optional<QFont>& font = {});

/// Ready-drawn pictures for one layout and theme: several times quicker a frame than vectors or Qt's item caches.
class TileArt {
public:
    TileArt() = default;
    TileArt(const BoardLayout& layout, Theme theme, const QFont& font, Tile goal);

    const BoardLayout& layout() const { return m_layout; }
    const Theme& theme() const { return m_theme; }
    Tile goal() const { return m_goal; }
    /// Whether it is quicker to work out which of a tile's pixels need no painting than to paint them.
    bool isLarge() const { return m_layout.tileSide * m_layout.pixelRatio >= 300; }

    /// Centred on the origin. It is larger than the cell if the tile glows.
    QRectF boundsOf(Tile tile) const;
    /// Centred on the origin: the part of any tile that hides all behind it.
    QRectF opaquePart() const;
    const Sprite& spriteOf(Tile tile) const;
    const Sprite& emptyBoard() const;

private:
    QImage blankImage(QSizeF size, const QColor& fill) const;
    /// The pixels of `face` that have only the tile's colour, label apart.
    QRegion plainPartOf(Tile tile, const QRect& face) const;

    BoardLayout m_layout;
    Theme m_theme = Theme::of(ThemeId::Light);
    QFont m_font;
    Tile m_goal = Rules().goal;
    mutable std::array<Sprite, Tile::maxRank + 1> m_tiles;
    mutable Sprite m_emptyBoard;
};

} // namespace twenty48::ui
