#pragma once

#include "ui/board/board_layout.h"

#include <QRect>

namespace twenty48::ui {

/// Where the parts of the play page go. A part that is not shown has an empty rectangle.
struct PlayLayout {
    struct Needs {
        QSize page;
        Size board;
        /// The page's font, in pixels.
        int em = 14;
        qreal pixelRatio = 1;
        bool directionButtons = false;
        bool splits = false;
        bool rival = false;
        bool result = false;
    };

    /// Above and below the board, or beside it if that makes the tiles clearly larger.
    static PlayLayout of(const Needs& needs);
    static int splitHeight(qreal scale) { return std::max(22, qRound(28 * scale)); }

    /// Part of the way, 0 to 1, from the layout of a game in play to that of its result. The card stays off the board.
    PlayLayout toward(const PlayLayout& result, qreal share) const;

    bool wide = false;
    qreal scale = 1;
    int buttonFontPixels = 15;
    BoardLayout board;
    QRect header;
    QRect splits;
    QRect directionButtons;
    QRect bar;
    /// For hints, goals, messages and the rival.
    QRect line;
    /// Just outside the page while there is no result.
    QRect card;
};

} // namespace twenty48::ui
