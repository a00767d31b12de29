#include "app/cli/game_report.h"

#include "app/cli/json.h"
#include "engine/formats/formats.h"
#include "engine/formats/values.h"

#include <QStringList>

namespace twenty48::cli {

QString describe(const Board& board)
{
    const qsizetype width = QString::number(board.topTile().value()).size();
    QStringList rows;
    for (int row = 0; row < board.size().rows; ++row) {
        QStringList cells;
        for (int col = 0; col < board.size().cols; ++col) {
            const Tile tile = board[{row, col}];
            cells.append((tile.isEmpty() ? "." : QString::number(tile.value())).rightJustified(width));
        }
        rows.append(cells.join("  "));
    }
    return rows.join('\n');
}

QString describe(const Rules& rules)
{
    return QString("%1, fours %2%, spawn %3, scoring %4, goal %5")
        .arg(toQString(formats::sizeText(rules.size)), QString::number(rules.foursPercent),
             QString::number(rules.spawnCount), toQString(formats::scoringText(rules.scoring)),
             QString::number(rules.goal.value()));
}

QString describe(const Game& game)
{
    const QString state = QString(game.isWon() ? "won, " : "") + (game.isOver() ? "game over" : "in play");
    return QStringList{describe(game.board()),
                       "",
                       "Score  " + QString::number(game.score().points()),
                       "Moves  " + QString::number(game.moveCount()),
                       "State  " + state + (game.facts().assisted() ? ", assisted" : ""),
                       "Rules  " + describe(game.rules()),
                       "Seed   " + QString::number(static_cast<quint64>(game.setup().seed)),
                       "Code   " + toQString(formats::writeGameCode(game.setup()))}
        .join('\n');
}

} // namespace twenty48::cli
