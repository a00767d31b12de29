#include "tests/formats/dressing.h"
#include "tests/support/games.h"

#include <QLocale>

#include <algorithm>
#include <utility>

namespace twenty48::testing {
namespace {

/// With what forums and chat programs put around a board and do to its characters.
QString posted(Dressing& dressing, QStringList lines)
{
    if (dressing.chance(20))
        lines = QStringList(dressing.pick({"```", "```text", "[code]", "~~~"})) + lines + QStringList("```");
    else if (dressing.chance(15) && !dressing.keepsEdges)
        lines = ("    " + lines.join("\n    ")).split('\n');
    if (dressing.chance(40)) {
        lines = QStringList(dressing.pick(
                    {"Help, what now?", "So close to 2048!", "kim — Today at 12:03", "## My 4x4 game",
                     "Is this lost? I have 2 512 tiles", "Posted 3 hours ago by u/kim_2048", "My best score is 20480",
                     "After move 212:", "这局还有救吗", "What can I do", "Here is my board (day 12)"})) +
                QStringList(dressing.below(2), "") + lines;
    }
    if (dressing.chance(30)) {
        lines += QStringList(dressing.below(2), "");
        lines += dressing.pick({"Thanks!", "Left or down?", "I want to merge the 64 and 64", "Edit: I got 4096 :)",
                                "https://example.org/p/abc123", "12 comments", "Any tips for 8192?"});
    }
    if (dressing.result.score == Score() && !lines.join(' ').contains("score", Qt::CaseInsensitive) &&
        !lines.join(' ').contains("pts") && !dressing.scoreShift && dressing.chance(10)) {
        const QString points = dressing.scoreText();
        lines.append(dressing.pick({"Score: %1", "my score is %1", "**Score:** %1", "%1 points"})
                         .arg(dressing.chance(50) ? points : QLocale(QLocale::English).toString(points.toInt())));
    }
    QString text = lines.join('\n');
    if (dressing.chance(12) && !dressing.keepsEdges)
        text = "> " + text.replace("\n", "\n> ");
    if (dressing.chance(4) && !text.contains('\x1b')) {
        for (QChar& character : text)
            character = character.isDigit() ? QChar(0xFF10 + character.digitValue()) : character;
    }
    if (dressing.chance(5))
        text.replace(' ', QChar(0xA0));
    return dressing.chance(20) ? text.replace("\n", "\r\n") : text;
}

/// It is dressed by the same `choices` as the first.
QStringList secondBoard(Dressing& dressing, const Outfit& outfit, const Random& choices)
{
    const Score score = dressing.result.score;
    const Random later = std::exchange(dressing.random, choices);
    dressing.scoreShift = 4;
    const QStringList lines = outfit.put(dressing, rotated(rotated(dressing.result.board)));
    dressing.random = later;
    dressing.result.score = score;
    dressing.result.isAwkward = true;
    return dressing.pick<QStringList>({{"", "", ""}, {"", "after moving left:", ""}, {"What is your move? d"}}) + lines;
}

DressedBoard dress(Dressing dressing)
{
    static const QList<Outfit> outfits = usualOutfits();
    const Outfit outfit = outfits[dressing.below(outfits.size())];
    dressing.result.outfit = outfit.name;
    dressing.size = dressing.chance(70)
                        ? Size{4, 4}
                        : dressing.pick<Size>({{3, 3}, {3, 3}, {5, 5}, {6, 6}, {8, 8}, {3, 4}, {2, 4}, {4, 5}, {5, 3}});
    dressing.result.board = dressing.makeBoard();
    dressing.fullLength = dressing.result.board.topTile().rank() < 10 ? 3 : 6;

    const Random choices = dressing.random;
    QStringList lines = outfit.put(dressing, dressing.result.board);
    if (dressing.chance(10) && (dressing.isSquare() || dressing.size.rows > 2) && !dressing.slips)
        lines += secondBoard(dressing, outfit, choices);
    dressing.result.text = posted(dressing, lines);
    return dressing.result;
}

} // namespace

DressedBoard dressRandomBoard(Random& random)
{
    return dress({random});
}

DressedBoard dressRandomBoardWithSlip(Random& random)
{
    return dress({.random = random, .slips = true});
}

DressedBoard dressRandomBoardAwkwardly(Random& random)
{
    static const QList<Outfit> outfits = awkwardOutfits();
    Dressing dressing{random};
    const Outfit outfit = outfits[dressing.below(outfits.size())];
    const int side = dressing.pick<int>({3, 4, 4, 4, 5, 6});
    dressing.size = {side, side};
    dressing.result.isAwkward = true;
    dressing.result.outfit = outfit.name;
    dressing.result.board = dressing.makeBoard();
    const QStringList lines = outfit.put(dressing, dressing.result.board);
    dressing.result.text = dressing.isWholeText ? lines.join('\n') : posted(dressing, lines);
    return dressing.result;
}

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
    return chance(50) ? board : rotated(rotated(board));
}

QString Dressing::scoreText()
{
    result.score = Score(4 * below(chance(50) ? 64 : 90000) + scoreShift);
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
