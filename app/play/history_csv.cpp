#include "app/play/history_csv.h"

#include <QDateTime>
#include <QStringList>

namespace twenty48::app {
namespace {

QString utcText(Timestamp time)
{
    return QDateTime::fromMSecsSinceEpoch(time.time_since_epoch().count()).toUTC().toString(Qt::ISODate);
}

QString yesOrNo(bool flag)
{
    return flag ? "yes" : "no";
}

} // namespace

QByteArray historyAsCsv(std::span<const GameSummary> games)
{
    QByteArray csv = "started,last_played,rows,columns,fours,spawn,scoring,goal,score,unaided_score,top_tile,moves,"
                     "seconds,won,over,undos,hints,autoplayed,strict,daily,ranked,accuracy,time_limit\r\n";
    for (const GameSummary& game : games) {
        const Rules& rules = game.rules;
        const QStringList cells{
            utcText(game.startedAt),
            utcText(game.playedAt),
            QString::number(rules.size.rows),
            QString::number(rules.size.cols),
            QString::number(rules.foursPercent),
            QString::number(rules.spawnCount),
            rules.scoring == Scoring::Sum ? "sum" : "flat",
            QString::number(rules.goal.value()),
            QString::number(game.position.score.points()),
            QString::number(game.facts.unaidedScore.points()),
            QString::number(game.position.board.topTile().value()),
            QString::number(game.moves),
            QString::number(game.facts.timePlayed / std::chrono::seconds(1)),
            yesOrNo(game.won()),
            yesOrNo(game.over),
            QString::number(game.facts.undos),
            QString::number(game.facts.hints),
            QString::number(game.facts.autoplayed),
            yesOrNo(game.strict),
            game.day ? utcText(*game.day).section('T', 0, 0) : QString(),
            yesOrNo(game.ranked),
            game.accuracy ? QString::number(*game.accuracy, 'f', 1) : QString(),
            rules.timeLimit ? QString::number(rules.timeLimit->count()) : QString(),
        };
        csv += cells.join(',').toUtf8() + "\r\n";
    }
    return csv;
}

} // namespace twenty48::app
