#include "ui/board/board_layout.h"

#include <cmath>

namespace twenty48::ui {

BoardLayout BoardLayout::fit(Size size, const QRectF& area, qreal pixelRatio)
{
    constexpr qreal gapShare = 0.11;
    const QSizeF room = area.size() * pixelRatio;
    const qreal roughTile = std::min(room.width() / (size.cols + (size.cols + 1) * gapShare),
                                     room.height() / (size.rows + (size.rows + 1) * gapShare));
    const qreal gap = std::max(1.0, std::round(roughTile * gapShare));
    const qreal tile =
        std::max(1.0, std::floor(std::min((room.width() - gap) / size.cols, (room.height() - gap) / size.rows) - gap));
    const QSizeF whole(size.cols * (tile + gap) + gap, size.rows * (tile + gap) + gap);
    const QPointF centre = area.center() * pixelRatio;
    const QPointF corner(std::round(centre.x() - whole.width() / 2), std::round(centre.y() - whole.height() / 2));
    return {size, pixelRatio, tile / pixelRatio, gap / pixelRatio, QRectF(corner / pixelRatio, whole / pixelRatio)};
}

QRectF BoardLayout::cellRect(Cell cell) const
{
    const qreal pitch = tileSide + gap;
    return {rect.x() + gap + cell.col * pitch, rect.y() + gap + cell.row * pitch, tileSide, tileSide};
}

std::optional<Cell> BoardLayout::cellAt(QPointF point) const
{
    const QPointF pitches = (point - rect.topLeft() - QPointF(gap, gap) / 2) / (tileSide + gap);
    const Cell cell{static_cast<int>(std::floor(pitches.y())), static_cast<int>(std::floor(pitches.x()))};
    return size.contains(cell) ? std::optional(cell) : std::nullopt;
}

QPointF unitVector(Direction direction)
{
    return std::array<QPointF, 4>{{{-1, 0}, {1, 0}, {0, -1}, {0, 1}}}[indexOf(direction)];
}

} // namespace twenty48::ui
