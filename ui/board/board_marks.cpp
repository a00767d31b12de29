#include "ui/board/board_marks.h"

#include "ui/style/icons.h"
#include "ui/style/paint.h"
#include "ui/words.h"

namespace twenty48::ui {
namespace {

/// A badge of this size on the middle of an edge, as far out as the overhang allows.
QRectF badgeRect(const QRectF& board, Direction direction, QSizeF size)
{
    const QPointF unit = unitVector(direction);
    const auto reach = [](qreal side, qreal badge) {
        return side / 2 + std::min(0.0, BoardMarks::overhang - 3 - badge / 2);
    };
    QRectF rect(QPointF(), size);
    rect.moveCenter(board.center() + QPointF(unit.x() * reach(board.width(), size.width()),
                                             unit.y() * reach(board.height(), size.height())));
    return rect;
}

qreal badgeSide(const BoardLayout& layout)
{
    return std::clamp(std::max(layout.rect.width(), layout.rect.height()) / 10.5, 26.0, 64.0);
}

void drawBadge(QPainter& painter, const QRectF& rect, const QColor& fill, const Theme& theme)
{
    painter.setPen(QPen(theme.page, 3));
    painter.setBrush(fill);
    painter.drawRoundedRect(rect, rect.height() / 2, rect.height() / 2);
}

/// It lies in the gap between cells, with a light edge inside, so that it shows round a tile of its own colour.
void drawRing(QPainter& painter, const BoardLayout& layout, Cell cell, const QColor& colour, const Theme& theme)
{
    const qreal width = std::max(2.5, layout.gap * 0.36);
    const auto outline = [&](const QColor& pen, qreal penWidth, qreal out) {
        painter.setPen(QPen(pen, penWidth));
        painter.drawRoundedRect(layout.cellRect(cell).adjusted(-out, -out, out, out), layout.tileRadius() + out,
                                layout.tileRadius() + out);
    };
    painter.setBrush(Qt::NoBrush);
    outline(theme.page, width * 0.75, -width * 0.25);
    outline(colour, width, width / 2);
}

} // namespace

bool BoardMarks::isOnArrow(QPointF point, const BoardLayout& layout) const
{
    return best && badgeRect(layout.rect, *best, QSizeF(1, 1) * badgeSide(layout)).contains(point);
}

void BoardMarks::draw(QPainter& painter, const BoardLayout& layout, const Theme& theme, const QFont& font) const
{
    painter.setRenderHint(QPainter::Antialiasing);
    if (faded && theme.outline.alpha() == 0) { // Never in the high-contrast theme.
        QColor veil = theme.page;
        veil.setAlphaF(0.22F);
        painter.fillRect(layout.rect, veil);
    }
    QColor shade = theme.board;
    shade.setAlphaF(theme.outline.alpha() == 0 ? 0.55F : 0.3F);
    painter.setPen(Qt::NoPen);
    painter.setBrush(shade);
    for (const Cell cell : dimmed)
        painter.drawRoundedRect(layout.cellRect(cell), layout.tileRadius(), layout.tileRadius());
    for (const Cell cell : ringed)
        drawRing(painter, layout, cell, ringTone == Tone::Good ? theme.good : theme.bad, theme);
    if (cursor) {
        const qreal out = std::max(2.0, layout.gap / 2);
        drawFocusRing(painter, layout.cellRect(*cursor).adjusted(-out, -out, out, out), theme.text,
                      layout.tileRadius() + out);
    }
    const qreal side = badgeSide(layout);
    for (const Direction direction : allDirections) {
        if (direction == best || direction == played) {
            const QColor fill = direction == best ? theme.good : theme.bad;
            const QRectF badge = badgeRect(layout.rect, direction, {side, side});
            drawBadge(painter, badge, fill, theme);
            drawIcon(painter, iconFor(direction), badge.adjusted(side / 6, side / 6, -side / 6, -side / 6),
                     textColourOn(fill));
        } else if (const std::optional<float> loss = losses[indexOf(direction)]) {
            const QString text = Words::loss(*loss);
            painter.setFont(sized(font, std::max(11.0, side * 0.3), QFont::Bold));
            const QRectF badge = badgeRect(layout.rect, direction,
                                           painter.fontMetrics().size(0, text) + QSizeF(side * 0.4, side * 0.25));
            drawBadge(painter, badge, theme.text, theme);
            painter.setPen(theme.page);
            painter.drawText(badge, Qt::AlignCenter, text);
        }
    }
}

} // namespace twenty48::ui
