#pragma once

#include "engine/coach/coach.h"
#include "ui/board/board_layout.h"
#include "ui/style/theme.h"

#include <vector>

class QPainter;

namespace twenty48::ui {

/// What is drawn over the tiles.
struct BoardMarks {
    enum class Tone : std::uint8_t { Bad, Good };

    /// How far the marks can reach past the edge of the board.
    static constexpr int overhang = 16;

    /// An arrow on the edge that this move goes to.
    std::optional<Direction> best = {};
    /// The same in the colour of a fault, for the move that was played instead.
    std::optional<Direction> played = {};
    /// A figure on each of the other edges.
    coach::MoveLosses losses = {};
    std::optional<Cell> cursor = {};
    /// Fades the tiles a little, for a game that is over.
    bool faded = false;
    /// The cells that a sentence is about.
    std::vector<Cell> ringed = {};
    Tone ringTone = Tone::Bad;
    /// Tiles that take no part.
    std::vector<Cell> dimmed = {};

    /// Whether `point` is on the arrow for `best`.
    bool isOnArrow(QPointF point, const BoardLayout& layout) const;
    void draw(QPainter& painter, const BoardLayout& layout, const Theme& theme, const QFont& font) const;

    bool operator==(const BoardMarks&) const = default;
};

} // namespace twenty48::ui
