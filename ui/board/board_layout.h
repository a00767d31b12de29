#pragma once

#include "engine/board.h"
#include "engine/direction.h"

#include <QRectF>

#include <optional>

namespace twenty48::ui {

/// Where a board and its cells lie within an area. Every edge is on a whole device pixel.
struct BoardLayout {
    static constexpr qreal radiusShare = 0.085;

    Size size;
    qreal pixelRatio = 1;
    qreal tileSide = 1;
    qreal gap = 0;
    QRectF rect;

    /// As large as fits, in the middle of `area`.
    static BoardLayout fit(Size size, const QRectF& area, qreal pixelRatio);

    QRectF cellRect(Cell cell) const;
    std::optional<Cell> cellAt(QPointF point) const;
    qreal tileRadius() const { return tileSide * radiusShare; }
    qreal boardRadius() const { return tileRadius() + gap * 0.5; }

    bool operator==(const BoardLayout&) const = default;
};

/// One step toward the wall, on screen.
QPointF unitVector(Direction direction);

} // namespace twenty48::ui
