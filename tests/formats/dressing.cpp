#include "tests/formats/dressing.h"

#include <QLocale>

#include <algorithm>
#include <utility>

namespace twenty48::testing {

Board Dressing::makeBoard() const
{
    Board board(size);
    const int filled = pick<int>({15, 40, 70, 90, 100});
    const int topRank = std::min(pick<int>({3, 7, 11, 17}), size.cellCount());
    const int emptyRows = chance(30) ? below(size.rows) : 0;
    for (int index = emptyRows * size.cols; index < size.cellCount(); ++index)
        board.tiles()[index] = chance(filled) ? Tile::fromRank(1 + below(topRank)) : Tile();
    while (board.emptyCount() > size.cellCount() - 2)
        board.tiles()[below(size.cellCount())] = tileTwo;
    return chance(50) ? board : board.rotated().rotated();
}

QString Dressing::scoreText()
{
    result.score = Score(4 * below(chance(50) ? 64 : 90000) + scoreShift);
    result.needsNote = true;
    return QString::number(result.score.points());
}

Rows Dressing::cellsOf(const Board& board, const QString& empty, bool byHand) const
{
    const int style = byHand ? below(8) : 0;
    const QString mark = chance(15) && byHand ? pick({"*%1*", "**%1**", "[%1]", "(%1)", "%1*", ">%1<"}) : "%1";
    const int marked = below(size.cellCount());
    const int slipped = slips ? below(size.cellCount()) : -1;
    const QString slip = pick({"x", "?", "O", "1O24", "2o", "100", "65", "##", "l6"});
    Rows rows(size.rows);
    for (int index = 0; index < size.cellCount(); ++index) {
        const qulonglong value = board.tiles()[index].value();
        QString cell = QString::number(value);
        if (value >= 1024 && style < 3 && style > 0)
            cell = QString::number(value / (style == 1 ? 1024 : 1000)) + (style == 1 ? "K" : "k");
        else if (style == 3)
            cell = QLocale(QLocale::English).toString(value);
        cell = value == 0 ? empty : index == marked ? mark.arg(cell) : cell;
        rows[index / size.cols].append(index == slipped ? slip : cell);
    }
    return rows;
}

Rows padded(Rows rows, int least, QChar fill)
{
    qsizetype width = least;
    for (const QStringList& row : std::as_const(rows)) {
        for (const QString& cell : row)
            width = std::max(width, cell.size());
    }
    for (QStringList& row : rows) {
        for (QString& cell : row)
            cell = cell.rightJustified(width, fill);
    }
    return rows;
}

QStringList joined(const Rows& rows, const QString& between, const QString& form)
{
    QStringList lines;
    for (const QStringList& row : rows)
        lines.append(form.arg(row.join(between)));
    return lines;
}

} // namespace twenty48::testing
