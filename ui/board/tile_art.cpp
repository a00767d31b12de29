#include "ui/board/tile_art.h"

#include "ui/style/paint.h"

#include <QFontMetricsF>

namespace twenty48::ui {
namespace {

void drawGlow(QPainter& painter, const QRectF& tileRect, qreal reach, qreal radius, QColor colour)
{
    constexpr int rings = 12;
    painter.setPen(Qt::NoPen);
    for (int ring = rings; ring > 0; --ring) {
        const qreal spread = reach * ring / rings;
        colour.setAlphaF(0.012F + 0.1F * static_cast<float>(rings - ring) / rings);
        painter.setBrush(colour);
        painter.drawRoundedRect(tileRect.adjusted(-spread, -spread, spread, spread), radius + spread, radius + spread);
    }
}

QColor rimOf(Tile tile, const Theme& theme)
{
    if (theme.outline.alpha() > 0)
        return tile.isEmpty() ? blend(theme.outline, theme.board, 0.35F) : theme.text;
    const QColor fill = theme.tileFill(tile);
    const bool sinksIn = !tile.isEmpty() && fill.lightness() < 70 && theme.board.lightness() < 70;
    return sinksIn ? blend(fill, Qt::white, 0.45F) : QColor();
}

} // namespace

TileLabel labelFor(Tile tile, qreal side, const QFont& base)
{
    const auto labelled = [&](const QString& text) {
        const qreal share = text.size() <= 2 ? 0.46 : 0.39;
        return TileLabel{text, fitted(sized(base, side * share, QFont::Bold), text, side * 0.83)};
    };
    // Judged by the widest digits, so that values of one length are all written one way.
    const QString digits = QString::number(tile.value());
    if (digits.size() <= 4 || labelled(QString(digits.size(), '0')).font.pixelSize() >= std::max(10.0, side * 0.19))
        return labelled(digits);
    return labelled(QString::number(1 << tile.rank() % 10) + QLatin1String(" KMGTPE")[tile.rank() / 10]);
}

void drawTile(QPainter& painter, Tile tile, const QRectF& rect, const Theme& theme, const std::optional<QFont>& font)
{
    const QColor fill = theme.tileFill(tile);
    const QColor rim = rimOf(tile, theme);
    const qreal inset = rim.isValid() ? std::max(0.5, rect.width() / 110) : 0;
    const qreal radius = rect.width() * BoardLayout::radiusShare - inset;
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(rim.isValid() ? QPen(rim, inset * 2) : QPen(Qt::NoPen));
    painter.setBrush(fill);
    painter.drawRoundedRect(rect.adjusted(inset, inset, -inset, -inset), radius, radius);
    if (tile.isEmpty() || !font)
        return;

    const TileLabel label = labelFor(tile, rect.width(), *font);
    const QFontMetricsF metrics(label.font);
    painter.setFont(label.font);
    painter.setPen(textColourOn(fill));
    painter.drawText(rect.center() + QPointF(-metrics.horizontalAdvance(label.text), metrics.capHeight()) / 2,
                     label.text);
}

void drawEmptyBoard(QPainter& painter, const BoardLayout& layout, const Theme& theme)
{
    drawPanel(painter, layout.rect, theme.board, theme.palette(), layout.boardRadius());
    for (int index = 0; index < layout.size.cellCount(); ++index)
        drawTile(painter, Tile(), layout.cellRect(layout.size.cellAt(index)), theme, {});
}

TileArt::TileArt(const BoardLayout& layout, const Theme& theme, const QFont& font, Tile goal)
    : m_layout(layout), m_theme(&theme), m_font(font), m_goal(goal)
{
}

QRectF TileArt::boundsOf(Tile tile) const
{
    const qreal half = m_layout.tileSide / 2 + (tile >= m_goal ? m_layout.gap : 0);
    return {-half, -half, half * 2, half * 2};
}

QPixmap TileArt::blankPixmap(QSizeF size, const QColor& fill) const
{
    QPixmap pixmap((size * m_layout.pixelRatio).toSize());
    pixmap.setDevicePixelRatio(m_layout.pixelRatio);
    pixmap.fill(fill);
    return pixmap;
}

const QPixmap& TileArt::pixmapOf(Tile tile) const
{
    QPixmap& pixmap = m_tiles[tile.rank()];
    if (pixmap.isNull()) {
        const QRectF bounds = boundsOf(tile);
        const QRectF face = boundsOf(Tile());
        pixmap = blankPixmap(bounds.size(), Qt::transparent);
        QPainter painter(&pixmap);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.translate(-bounds.topLeft());
        if (bounds != face)
            drawGlow(painter, face, m_layout.gap, m_layout.tileRadius(), m_theme->tileFill(Rules().goal));
        drawTile(painter, tile, face, *m_theme, m_font);
    }
    return pixmap;
}

const QPixmap& TileArt::emptyBoard() const
{
    if (m_emptyBoard.isNull()) {
        m_emptyBoard = blankPixmap(m_layout.rect.size(), m_theme->page);
        QPainter painter(&m_emptyBoard);
        painter.translate(-m_layout.rect.topLeft());
        drawEmptyBoard(painter, m_layout, *m_theme);
    }
    return m_emptyBoard;
}

} // namespace twenty48::ui
