// Boards as terminal games draw them.

#include "tests/formats/outfits.h"

namespace twenty48::testing {
namespace {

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

} // namespace

QList<Outfit> terminalOutfits()
{
    return {
        {"frame", frame},
        {"frame", frame},
        {"open terminal", openTerminal},
        {"underscores", underscores},
    };
}

} // namespace twenty48::testing
