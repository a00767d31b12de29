#pragma once

#include "engine/random.h"

#include <QString>

namespace twenty48::testing {

/// A position, and a text that a person would read as that position.
struct DressedBoard {
    Board board;
    /// Zero if the text gives none.
    Score score;
    QString text;
    /// The name of its layout.
    QString outfit;
    /// It has a title, a remark, a score, exponents or a second board, of which a reader has to tell.
    bool needsNote = false;
    /// Another board might have been written just so.
    bool hasTwoReadings = false;
};

/// A random board in one of the ways of forums, chat, Markdown, programs and terminal games. It knows nothing of the
/// reader. Where a layout leaves even a person to count on the board being square, the board is square.
DressedBoard dressRandomBoard(Random& random);

/// The same with a slip in one cell, so that it has no right reading.
DressedBoard dressRandomBoardWithSlip(Random& random);

/// A square board with half a frame, stripped tabs, doubled dividers or the like.
DressedBoard dressRandomBoardAwkwardly(Random& random);

} // namespace twenty48::testing
