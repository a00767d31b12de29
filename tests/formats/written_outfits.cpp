// Boards as people type them, and as programs and spreadsheets write them.

#include "tests/formats/outfits.h"

#include <algorithm>

namespace twenty48::testing {
namespace {

void addRemark(Dressing& dressing, QStringList& lines, int percent)
{
    const qsizetype row = dressing.below(static_cast<int>(lines.size()));
    const QString remark =
        dressing.pick({"  <- keep this row", " <-- 2 more merges", " ← here", "  # locked", " // full", " (new tile)",
                       "   this row is stuck", " - never move it", " <- 4 or 8?"});
    if (dressing.chance(percent)) {
        lines[row] += remark;
        dressing.result.needsNote = true;
    }
}

QStringList typed(Dressing& dressing, const Board& board)
{
    Rows rows = dressing.cellsOf(
        board, dressing.pick({"0", "0", "0", ".", "-", "_", "__", "--", "·", "..", "[]", "\\_"}), true);
    if (dressing.chance(50))
        rows = padded(rows, 1);
    QStringList lines = joined(rows, dressing.pick({" ", " ", " ", "  ", ", ", " | ", "\t"}));
    addRemark(dressing, lines, 20);
    if (dressing.chance(10))
        lines = lines.join("\n\n").split('\n');
    return lines;
}

QStringList oneLine(Dressing& dressing, const Board& board)
{
    const QStringList rows =
        joined(dressing.cellsOf(board, dressing.pick({"0", "0", ".", "_"}), true), dressing.pick({" ", ","}));
    const QString form =
        dressing.pick({"%1", "%1", "Board: %1", "`%1`", "[12:03] <kim> %1", "my board is %1 what now?"});
    return {form.arg(rows.join(dressing.pick({"/", " / ", "; "})))};
}

QStringList labelled(Dressing& dressing, const Board& board)
{
    QStringList lines = joined(padded(dressing.cellsOf(board, dressing.pick({"0", "."}), false), 4), " ");
    const int style = dressing.below(7);
    for (int row = 0; row < dressing.size.rows; ++row) {
        const QString number = QString::number(row + 1);
        const QStringList labels{"Row " + number + ": ",
                                 number + ") ",
                                 QString(QChar('A' + row)) + ' ',
                                 "- ",
                                 "[16:0" + number + "] kim: ",
                                 QString::number(row) + ' ',
                                 "// "};
        lines[row].prepend(labels[style]);
    }
    QString head = " ";
    for (int col = 0; col < dressing.size.cols; ++col)
        head += QString::number(col + (style == 5 ? 0 : 1)).rightJustified(5);
    if (style == 5 || style == 2)
        lines.prepend(head);
    dressing.result.needsNote = true;
    return lines;
}

QStringList markdown(Dressing& dressing, const Board& board)
{
    const bool hasEdges = dressing.chance(70);
    const QString empty = hasEdges ? dressing.pick({"", " ", "0", "-", ".", "&nbsp;"}) : dressing.pick({"0", ".", "-"});
    Rows rows = dressing.cellsOf(board, empty, true);
    const int head = dressing.below(dressing.isSquare() ? 5 : 3);
    QStringList names;
    for (int col = 0; col < dressing.size.cols; ++col) {
        const QString number = QString::number(col + 1);
        names.append(head == 1 ? QString(QChar('A' + col)) : head == 2 ? "Col " + number : head == 3 ? number : " ");
    }
    if (head != 0 && (hasEdges || head != 4))
        rows.prepend(names);
    rows.insert(1, QStringList(dressing.size.cols, dressing.isSquare() ? dressing.pick({"---", ":-:", "-", "--:", "--"})
                                                                       : dressing.pick({"---", ":-:"})));
    const bool spaced = dressing.chance(60);
    return joined(rows, spaced ? " | " : "|", !hasEdges ? "%1" : spaced ? "| %1 |" : "|%1|");
}

QStringList program(Dressing& dressing, const Board& board)
{
    Rows rows = dressing.cellsOf(board, dressing.pick({"0", "0", "0", "null", "None"}), false);
    // Only where the numbers cannot be face values; an odd one alone might be a slip.
    const auto isNoFaceValue = [](Tile tile) { return !Tile::fromValue(tile.rank()); };
    if (dressing.chance(30) && std::ranges::any_of(board.tiles(), isNoFaceValue) && !dressing.slips) {
        for (int index = 0; index < dressing.size.cellCount(); ++index)
            rows[index / dressing.size.cols][index % dressing.size.cols] = QString::number(board.tiles()[index].rank());
        dressing.result.needsNote = true;
    }
    switch (dressing.below(7)) {
    case 0:
        return {dressing.pick({"[%1]", "board = [%1]", "{\"board\": [%1]}"}).arg(joined(rows, ",", "[%1]").join(','))};
    case 1:
        return ('[' + joined(padded(rows, 1), " ", "[%1]").join("\n ") + ']').split('\n');
    case 2:
        return ("array([" + joined(padded(rows, 1), ", ", "[%1]").join(",\n       ") + "], dtype=int32)").split('\n');
    case 3:
        return QStringList("int board[4][4] = {") + joined(rows, ", ", "\t{%1},") + QStringList("};");
    case 4:
        return QStringList{"Score: " + dressing.scoreText(), "Highest: 2048"} + joined(padded(rows, 1), " ", "[%1]");
    case 5:
        return joined(rows, ", ", "[%1]");
    default:
        return QStringList("Move #17, current score=" + dressing.scoreText()) + joined(padded(rows, 8), " ");
    }
}

QStringList sheet(Dressing& dressing, const Board& board)
{
    const Rows rows = dressing.cellsOf(board, dressing.pick({"", "0"}), false);
    dressing.keepsEdges = true;
    return joined(rows, dressing.pick({"\t", ",", ";"}));
}

} // namespace

QList<Outfit> writtenOutfits()
{
    return {
        {"typed", typed},       {"typed", typed},     {"one line", oneLine},  {"labelled", labelled},
        {"markdown", markdown}, {"program", program}, {"spreadsheet", sheet},
    };
}

} // namespace twenty48::testing
