#pragma once

#include "engine/random.h"

#include <QStringList>

/// Random boards as people and programs write them. Nothing here knows of the reader.
namespace twenty48::testing {

/// A position, and a text that a person would read as that position.
struct DressedBoard {
    Board board;
    /// Zero if the text gives none.
    Score score;
    QString text;
    /// The name of its layout.
    QString outfit;
    /// It goes beyond the manual's grammar, or another board might have been written just so.
    bool isAwkward = false;
};

/// In one of the ways of forums, chat, Markdown, programs and terminal games.
DressedBoard dressRandomBoard(Random& random);
/// The same with a slip in one cell, so that it has no right reading.
DressedBoard dressRandomBoardWithSlip(Random& random);
/// A square board with half a frame, stripped tabs, doubled dividers or the like.
DressedBoard dressRandomBoardAwkwardly(Random& random);

using Rows = QList<QStringList>;

/// The choices made so far for one board, and what all outfits share.
struct Dressing {
    Random& random;
    bool slips = false;
    Size size = {};
    /// The digits that a terminal game makes room for.
    int fullLength = 0;
    /// Makes a second board's score differ from the first's.
    int scoreShift = 0;
    /// Leading tabs are cells.
    bool keepsEdges = false;
    /// Nothing may be put around it.
    bool isWholeText = false;
    DressedBoard result = {};

    int below(qsizetype limit) const { return random.below(static_cast<int>(limit)); }
    bool chance(int percent) const { return below(100) < percent; }
    bool isSquare() const { return size.rows == size.cols; }

    QString pick(std::initializer_list<const char*> texts) const { return pick<const char*>(texts); }

    template <typename Value>
    Value pick(std::initializer_list<std::type_identity_t<Value>> values) const
    {
        return values.begin()[below(std::ssize(values))];
    }

    /// From an opening to a full board, often with whole rows empty.
    Board makeBoard() const;
    QString scoreText();
    Rows cellsOf(const Board& board, const QString& empty, bool byHand) const;
};

Rows padded(Rows rows, int least, QChar fill = ' ');
QStringList joined(const Rows& rows, const QString& between, const QString& form = "%1");

/// One way to lay a board out. A common one is listed twice.
struct Outfit {
    const char* name;
    QStringList (*put)(Dressing& dressing, const Board& board);
};

QList<Outfit> usualOutfits();
QList<Outfit> awkwardOutfits();

} // namespace twenty48::testing
