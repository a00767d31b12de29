#include "tests/formats/dressing.h"
#include "tests/support/games.h"

#include <QRegularExpression>

#include <algorithm>

namespace twenty48::testing {
namespace {

// As people type boards, and as programs and spreadsheets write them.

void addRemark(Dressing& dressing, QStringList& lines, int percent)
{
    const qsizetype row = dressing.below(static_cast<int>(lines.size()));
    const QString remark =
        dressing.pick({"  <- keep this row", " <-- 2 more merges", " ← here", "  # locked", " // full", " (new tile)",
                       "   this row is stuck", " - never move it", " <- 4 or 8?"});
    if (dressing.chance(percent)) {
        lines[row] += remark;
        dressing.result.isAwkward = true;
    }
}

QStringList typed(Dressing& dressing, const Board& board)
{
    Rows rows = dressing.cellsOf(
        board, dressing.pick({"0", "0", "0", ".", "-", "_", "__", "--", "·", "..", "[]", "\\_"}), true);
    if (dressing.chance(50))
        rows = padded(rows, 1);
    QStringList lines = joined(rows, dressing.pick({" ", " ", " ", "  ", ", ", " | ", "\t"}));
    // A second line of bars and dashes may rule off a Markdown table's head.
    dressing.result.isAwkward |= lines[1].contains('|') && lines[1].count('-') >= dressing.size.cols;
    addRemark(dressing, lines, 20);
    if (dressing.chance(10)) {
        lines = lines.join("\n\n").split('\n');
    }
    return lines;
}

QStringList oneLine(Dressing& dressing, const Board& board)
{
    const QStringList rows =
        joined(dressing.cellsOf(board, dressing.pick({"0", "0", ".", "_"}), true), dressing.pick({" ", ","}));
    const QString form =
        dressing.pick({"%1", "%1", "Board: %1", "`%1`", "[12:03] <kim> %1", "my board is %1 what now?"});
    dressing.result.isAwkward |= form.contains("kim") || form.contains("what");
    return {form.arg(rows.join(dressing.pick({"/", " / ", "; "})))};
}

QStringList allInOneRow(Dressing& dressing, const Board& board)
{
    const QString separator = dressing.pick({" ", ",", ", ", "\t"});
    if (!dressing.isSquare())
        return oneLine(dressing, board);
    const QString cells = joined(dressing.cellsOf(board, dressing.pick({"0", "."}), false), separator).join(separator);
    return {dressing.pick({"%1", "[%1]", "cells = [%1]"}).arg(cells)};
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
    dressing.result.isAwkward |= style != 5; // Only a data frame's labels are in the grammar.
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
    const QString rule =
        dressing.isSquare() ? dressing.pick({"---", ":-:", "-", "--:", "--"}) : dressing.pick({"---", ":-:"});
    rows.insert(1, QStringList(dressing.size.cols, rule));
    // The rule may be an empty row, and an empty top row a blank head.
    dressing.result.isAwkward |= rule == empty || (head == 0 && rows[0].join("").remove("&nbsp;").trimmed().isEmpty());
    const bool spaced = dressing.chance(60);
    return joined(rows, spaced ? " | " : "|", !hasEdges ? "%1" : spaced ? "| %1 |" : "|%1|");
}

QStringList program(Dressing& dressing, const Board& board)
{
    Rows rows = dressing.cellsOf(board, dressing.pick({"0", "0", "0", "null", "None"}), false);
    // Only where the numbers cannot be face values. An odd one alone might be a slip, and a run of them headings.
    const auto isNoFaceValue = [](Tile tile) { return !Tile::fromValue(tile.rank()); };
    if (dressing.chance(30) && std::ranges::any_of(board.tiles(), isNoFaceValue) && !dressing.slips) {
        for (int index = 0; index < dressing.size.cellCount(); ++index)
            rows[index / dressing.size.cols][index % dressing.size.cols] = QString::number(board.tiles()[index].rank());
        dressing.result.isAwkward |= std::ranges::count_if(board.tiles(), isNoFaceValue) < 2 + dressing.size.rows;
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
    Rows rows = dressing.cellsOf(board, dressing.pick({"", "0"}), false);
    const QString decimals = dressing.pick({"", "", ".0", ".00"});
    for (QStringList& row : rows)
        row.replaceInStrings(QRegularExpression("^\\d+\\K$"), decimals);
    dressing.keepsEdges = true;
    return joined(rows, dressing.pick({"\t", ",", ";"}));
}

// As terminal games draw them.

QStringList frame(Dressing& dressing, const Board& board)
{
    const bool isBoxed = dressing.chance(35);
    Rows rows = padded(dressing.cellsOf(board, dressing.pick({"", "", "", "0", "."}), false), dressing.fullLength + 2);
    const qsizetype width = rows[0][0].size();
    const int marked = dressing.below(dressing.size.cols);
    if (QString& cell = rows.last()[marked]; dressing.chance(20) && cell.trimmed().size() == 1 && cell.back().isDigit())
        cell = ("> " + cell.trimmed() + " <").rightJustified(width);
    const QString bar = isBoxed ? dressing.pick({"│", "║"}) : "|";
    const QString dashes = QString(width, isBoxed ? u'─' : u'-');
    const QString cross = isBoxed ? "┼" : dressing.pick({"+", "-", "|"});
    const QString rule = cross + QStringList(dressing.size.cols, dashes).join(cross) + cross;
    const QString padding = bar + QStringList(dressing.size.cols, QString(width, ' ')).join(bar) + bar;
    const bool hasInnerRules = dressing.chance(75);
    const int height = hasInnerRules ? dressing.pick<int>({1, 1, 2, 3}) : 1;
    const bool hasCorners = dressing.chance(15) && !isBoxed;
    const QString across(rule.size() - 2, '-');

    QStringList lines(hasCorners ? '/' + across + '\\' : rule);
    for (const QString& row : joined(rows, bar, bar + "%1" + bar)) {
        if (lines.size() > 1 && hasInnerRules)
            lines.append(rule);
        lines += QStringList(height / 2, padding) + QStringList(row) + QStringList(height / 3, padding);
    }
    lines.append(hasCorners ? '\\' + across + '/' : rule);
    switch (dressing.below(7)) {
    case 0:
        return QStringList{"Score: " + dressing.scoreText() + " (+16)", "   Hi: 20480"} + lines;
    case 1:
        return lines +
               QStringList{"score " + dressing.scoreText() + " max 2048 sum 4096", "***** left 0.786 < up 1.000 *****"};
    case 2:
        return QStringList{"Bash 2048 v1.1 pieces=8 target=2048 score=" + dressing.scoreText(), ""} + lines;
    case 3:
        return QStringList{"┌───────────────────┐", "│ SCORE: " + dressing.scoreText().rightJustified(10) + " │",
                           "│ BEST SCORE: 16384 │", "│ MOVES:         64 │",
                           "└───────────────────┘", ""} +
               lines + QStringList{"", "W or K or ↑ => Up"};
    case 4:
        lines[dressing.below(3)] += "   Score: " + dressing.scoreText();
        return lines;
    case 5:
        return lines +
               QStringList{"", "   /==========\\", "   | Score: " + dressing.scoreText() + " |", "   \\==========/"};
    default:
        return lines;
    }
}

QStringList openTerminal(Dressing& dressing, const Board& board)
{
    const bool isTall = dressing.chance(50);
    Rows rows = padded(dressing.cellsOf(board, isTall ? "·" : ".", false), dressing.fullLength + 1);
    if (dressing.chance(40)) {
        for (QStringList& row : rows) {
            for (QString& cell : row)
                cell = QString("\x1b[38;5;%1;48;5;255m").arg(dressing.below(256)) + cell + "\x1b[m";
        }
    }
    QStringList lines = joined(rows, " ");
    if (isTall) {
        const QString padding(28, ' ');
        return QStringList{"2048.c " + dressing.scoreText().rightJustified(17) + " pts", "", padding} +
               lines.join('\n' + padding + '\n' + padding + '\n').split('\n') +
               QStringList{padding, "", "   ←,↑,→,↓ or q"};
    }
    lines.first() += " \tScore: " + dressing.scoreText().rightJustified(5) + "  Best:  4096";
    return lines;
}

QStringList underscores(Dressing& dressing, const Board& board)
{
    const bool fillsCells = dressing.chance(50);
    const Rows rows = padded(dressing.cellsOf(board, "", false), dressing.fullLength + 1, fillsCells ? '_' : ' ');
    const QString floor(rows[0][0].size(), '_');
    QStringList lines(' ' + QStringList(dressing.size.cols, floor).join(fillsCells ? '_' : ' '));
    for (const QString& row : joined(rows, "|", "|%1|")) {
        if (fillsCells)
            lines.append(row);
        else
            lines += {'|' + QStringList(dressing.size.cols, QString(floor.size(), ' ')).join('|') + '|', row,
                      '|' + QStringList(dressing.size.cols, floor).join('|') + '|'};
    }
    return lines;
}

// With edges, dividers or ends that are easy to mistake.

/// No frame, or half of one, among blank cells.
QStringList openBars(Dressing& dressing, const Board& board)
{
    Rows rows = dressing.cellsOf(board, "", false);
    if (dressing.chance(70))
        rows = padded(rows, 2);
    dressing.keepsEdges = true;
    const QString bar = dressing.pick({"|", "|", " | "});
    return joined(rows, bar, dressing.pick({"%1", "%1", "%1|", "|%1"}));
}

QStringList trailingSeparator(Dressing& dressing, const Board& board)
{
    const QString empty = dressing.pick({"", "0", ".", "__"});
    const QString separator = dressing.pick({",", ";", "|"});
    dressing.keepsEdges = true;
    return joined(dressing.cellsOf(board, empty, false), separator, "%1" + separator);
}

QStringList labelledBlanks(Dressing& dressing, const Board& board)
{
    const Rows rows = dressing.cellsOf(board, "", false);
    QStringList lines = joined(rows, dressing.pick({",", ";", ", ", " & "}));
    const QString label = dressing.pick({"Row %1: ", "%1) "});
    for (int row = 0; row < lines.size(); ++row)
        lines[row].prepend(label.arg(row + 1));
    return lines;
}

/// An editor has stripped the end of each line, or a chat program both ends of the text.
QStringList strippedSheet(Dressing& dressing, const Board& board)
{
    const Rows rows = dressing.cellsOf(board, "", false);
    QString text = joined(rows, "\t").join('\n');
    dressing.keepsEdges = true;
    dressing.isWholeText = true;
    // Of an empty row or column along an edge, nothing would be left to see.
    if (rows.first().join("").isEmpty() || rows.last().join("").isEmpty() ||
        std::ranges::all_of(rows, [](const QStringList& row) { return row.last().isEmpty(); }))
        return text.split('\n');
    static const QRegularExpression lineEnds("\t+(?=\n|$)");
    return (dressing.chance(50) ? text.trimmed() : text.remove(lineEnds) + '\n').split('\n');
}

QStringList oddDividers(Dressing& dressing, const Board& board)
{
    const Rows rows = dressing.cellsOf(board, dressing.pick({"0", ".", "_"}), false);
    switch (dressing.below(6)) {
    case 0:
        return joined(rows, " - ");
    case 1:
        return joined(rows, "||", "||%1||");
    case 2:
        return joined(rows, "| |", "|%1|");
    case 3:
        return joined(padded(rows, 1), " ", "| %1 |");
    case 4:
        return joined(rows, " & ", R"(%1 \\ \hline)");
    default:
        return joined(rows, "/");
    }
}

/// Markdown's code block, with blank lines that kept their indent.
QStringList indentedByTabs(Dressing& dressing, const Board& board)
{
    const Rows rows = dressing.cellsOf(board, dressing.pick({"0", "."}), false);
    const QString separator = dressing.pick({" ", ",", " | "});
    return joined(rows, separator, "\t%1").join(dressing.pick({"\n", "\n\t\n"})).split('\n');
}

QStringList partedByRule(Dressing& dressing, const Board& board)
{
    const QString empty = dressing.pick({"0", "."});
    const QString separator = dressing.pick({" ", ", ", "\t"});
    const auto lines = [&](const Board& which) { return joined(dressing.cellsOf(which, empty, false), separator); };
    const QStringList first = lines(board);
    const QString rule = dressing.pick({"-----", "==========", "______"});
    dressing.scoreShift = 4; // A score below would be the second board's.
    return first + QStringList(rule) + lines(rotated(rotated(board)));
}

} // namespace

QList<Outfit> usualOutfits()
{
    return {
        {"typed", typed},
        {"typed", typed},
        {"one line", oneLine},
        {"one row", allInOneRow},
        {"labelled", labelled},
        {"markdown", markdown},
        {"program", program},
        {"spreadsheet", sheet},
        {"frame", frame},
        {"frame", frame},
        {"open terminal", openTerminal},
        {"underscores", underscores},
    };
}

QList<Outfit> awkwardOutfits()
{
    return {
        {"open bars", openBars},
        {"open bars", openBars},
        {"trailing separator", trailingSeparator},
        {"labelled blanks", labelledBlanks},
        {"stripped sheet", strippedSheet},
        {"odd dividers", oddDividers},
        {"indented by tabs", indentedByTabs},
        {"parted by a rule", partedByRule},
    };
}

} // namespace twenty48::testing
