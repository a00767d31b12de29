#pragma once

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

} // namespace twenty48::ui
