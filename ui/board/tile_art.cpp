#include "ui/board/tile_art.h"

#include "ui/style/paint.h"

#include <QFontMetricsF>

#include <cmath>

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

qreal rimWidth(qreal side)
{
    return std::max(1.0, side / 55);
}

QPointF baselineOf(const TileLabel& label, const QRectF& rect)
{
    const QFontMetricsF metrics(label.font);
    return rect.center() + QPointF(-metrics.horizontalAdvance(label.text), metrics.capHeight()) / 2;
}

/// A rounded rectangle's pixels, without its corners and without `edge` along its sides.
QRegion insideOf(const QRect& rect, int corner, int edge)
{
    if (rect.width() <= 2 * corner || rect.height() <= 2 * corner)
        return {};
    return QRegion(rect.adjusted(edge, corner, -edge, -corner)) + rect.adjusted(corner, edge, -corner, -edge);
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
    const qreal inset = rim.isValid() ? rimWidth(rect.width()) / 2 : 0;
    const qreal radius = rect.width() * BoardLayout::radiusShare - inset;
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(rim.isValid() ? QPen(rim, inset * 2) : QPen(Qt::NoPen));
    painter.setBrush(fill);
    painter.drawRoundedRect(rect.adjusted(inset, inset, -inset, -inset), radius, radius);
    if (tile.isEmpty() || !font)
        return;

    const TileLabel label = labelFor(tile, rect.width(), *font);
    painter.setFont(label.font);
    painter.setPen(textColourOn(fill));
    painter.drawText(baselineOf(label, rect), label.text);
}

void drawEmptyBoard(QPainter& painter, const BoardLayout& layout, const Theme& theme)
{
    drawPanel(painter, layout.rect, theme.board, theme.palette(), layout.boardRadius());
    for (int index = 0; index < layout.size.cellCount(); ++index)
        drawTile(painter, Tile(), layout.cellRect(layout.size.cellAt(index)), theme, {});
}

void drawThumbnail(QPainter& painter, const Board& board, const QRectF& area, const Theme& theme,
                   const std::optional<QFont>& font)
{
    constexpr qreal leastLabelledPixels = 22;
    const BoardLayout layout = BoardLayout::fit(board.size(), area, painter.device()->devicePixelRatioF());
    drawPanel(painter, layout.rect, blend(theme.board, theme.page, theme.board == theme.button ? 1 : 0),
              theme.palette(), 4);
    for (int index = 0; index < board.size().cellCount(); ++index)
        drawTile(painter, board.tiles()[index], layout.cellRect(board.size().cellAt(index)), theme,
                 layout.tileSide * layout.pixelRatio >= leastLabelledPixels ? font : std::nullopt);
}

TileArt::TileArt(const BoardLayout& layout, Theme theme, const QFont& font, Tile goal)
    : m_layout(layout), m_theme(std::move(theme)), m_font(font), m_goal(goal)
{
}

QRectF TileArt::boundsOf(Tile tile) const
{
    const qreal half = m_layout.tileSide / 2 + (tile >= m_goal ? m_layout.gap : 0);
    return {-half, -half, half * 2, half * 2};
}

QRectF TileArt::opaquePart() const
{
    const qreal corner = m_layout.tileRadius() + 2;
    return boundsOf(Tile()).adjusted(2, corner, -2, -corner);
}

QImage TileArt::blankImage(QSizeF size, const QColor& fill) const
{
    QImage image((size * m_layout.pixelRatio).toSize(),
                 fill.alpha() == 255 ? QImage::Format_RGB32 : QImage::Format_ARGB32_Premultiplied);
    image.setDevicePixelRatio(m_layout.pixelRatio);
    image.fill(fill);
    return image;
}

const Sprite& TileArt::spriteOf(Tile tile) const
{
    Sprite& sprite = m_tiles[tile.rank()];
    if (!sprite.isNull())
        return sprite;
    const QRectF bounds = boundsOf(tile);
    const QRectF face = boundsOf(Tile());
    QImage image = blankImage(bounds.size(), Qt::transparent);
    QPainter painter(&image);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(-bounds.topLeft());
    if (bounds != face)
        drawGlow(painter, face, m_layout.gap, m_layout.tileRadius(), m_theme.tileFill(Rules().goal));
    drawTile(painter, tile, face, m_theme, m_font);
    const QTransform toPixels = painter.deviceTransform();
    painter.end();

    const TileLabel label = labelFor(tile, face.width(), m_font);
    const QRectF ink = QFontMetricsF(label.font).tightBoundingRect(label.text).translated(baselineOf(label, face));
    const QRegion plain = plainPartOf(tile, toPixels.mapRect(face).toRect()) -
                          toPixels.mapRect(ink.adjusted(-3, -3, 3, 3)).toAlignedRect();
    return sprite = Sprite(std::move(image), {{plain, m_theme.tileFill(tile)}});
}

QRegion TileArt::plainPartOf(Tile tile, const QRect& face) const
{
    const auto clearOf = [this](qreal length) { return static_cast<int>(std::ceil(length * m_layout.pixelRatio)) + 1; };
    const bool hasEdge = rimOf(tile, m_theme).isValid() || tile >= m_goal;
    return insideOf(face, clearOf(m_layout.tileRadius()), hasEdge ? clearOf(rimWidth(m_layout.tileSide)) : 0);
}

const Sprite& TileArt::emptyBoard() const
{
    if (!m_emptyBoard.isNull())
        return m_emptyBoard;
    QImage image = blankImage(m_layout.rect.size(), m_theme.page);
    QPainter painter(&image);
    painter.translate(-m_layout.rect.topLeft());
    drawEmptyBoard(painter, m_layout, m_theme);
    const QTransform toPixels = painter.deviceTransform();
    painter.end();

    // Small cells are copied in less time than it takes to ask for each of their parts.
    constexpr int leastSideToFill = 150;
    QRegion cells;
    QRegion gaps;
    if (m_layout.tileSide * m_layout.pixelRatio >= leastSideToFill) {
        gaps = insideOf(image.rect(), qCeil(m_layout.boardRadius() * m_layout.pixelRatio) + 1,
                        qCeil(m_layout.pixelRatio) + 1);
        for (int index = 0; index < m_layout.size.cellCount(); ++index) {
            const QRect cell = toPixels.mapRect(m_layout.cellRect(m_layout.size.cellAt(index))).toRect();
            cells += plainPartOf(Tile(), cell);
            gaps -= cell;
        }
    }
    return m_emptyBoard = Sprite(std::move(image), {{cells, m_theme.emptyCell}, {gaps, m_theme.board}});
}

} // namespace twenty48::ui
