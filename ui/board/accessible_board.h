#pragma once

#include "engine/board.h"
#include "engine/transition.h"

#include <QCoreApplication>

namespace twenty48::ui {

/// A board and its moves, briefly, for screen readers.
class BoardSpeech {
    Q_DECLARE_TR_FUNCTIONS(BoardSpeech)

public:
    static QString tile(Tile value);
    static QString cell(const Board& board, Cell at);
    static QString row(const Board& board, int index);
    static QString wholeBoard(const Board& board);
    /// The merges, the new tiles, and the score if it changed.
    static QString step(const Step& played, Score total);
};

class BoardView;

/// Graphics items are invisible to screen readers, so this presents every `BoardView` as a table of cells.
void installAccessibleBoard();

/// Tells screen readers which cells differ from `before`.
void tellOfNewBoard(BoardView& view, const Board& before);

} // namespace twenty48::ui
