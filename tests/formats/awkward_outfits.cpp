// Boards whose edges, dividers or ends are easy to mistake.

#include "tests/formats/outfits.h"

#include <QRegularExpression>

#include <algorithm>

namespace twenty48::testing {
namespace {

/// No frame, or half of one, among blank cells.
QStringList openBars(Dressing& dressing, const Board& board)
{
    Rows rows = dressing.cellsOf(board, "", false);
    if (dressing.chance(70))
        rows = padded(rows, 2);
    dressing.keepsEdges = true;
    dressing.result.hasTwoReadings = true;
    const QString bar = dressing.pick({"|", "|", " | "});
    return joined(rows, bar, dressing.pick({"%1", "%1", "%1|", "|%1"}));
}

QStringList trailingSeparator(Dressing& dressing, const Board& board)
{
    const QString empty = dressing.pick({"", "0", ".", "__"});
    const QString separator = dressing.pick({",", ";", "|"});
    dressing.keepsEdges = true;
    dressing.result.hasTwoReadings = true;
    return joined(dressing.cellsOf(board, empty, false), separator, "%1" + separator);
}

QStringList labelledBlanks(Dressing& dressing, const Board& board)
{
    const Rows rows = dressing.cellsOf(board, "", false);
    QStringList lines = joined(rows, dressing.pick({",", ";", ", ", " & "}));
    const QString label = dressing.pick({"Row %1: ", "%1) "});
    for (int row = 0; row < lines.size(); ++row)
        lines[row].prepend(label.arg(row + 1));
    dressing.result.needsNote = true;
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
    dressing.result.hasTwoReadings = true;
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
    dressing.result.needsNote = true;
    dressing.scoreShift = 4; // A score below would be the second board's.
    return first + QStringList(rule) + lines(board.rotated().rotated());
}

} // namespace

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
