#pragma once

#include "tests/formats/dresser.h"

#include <QStringList>

namespace twenty48::testing {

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

/// With what forums and chat programs put around a board and do to its characters.
QString posted(Dressing& dressing, QStringList lines);

} // namespace twenty48::testing
