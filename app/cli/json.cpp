#include "app/cli/json.h"

#include "engine/formats/formats.h"
#include "engine/formats/values.h"

#include <QStringList>

#include <stdexcept>

namespace twenty48::cli {
namespace {

QJsonArray cellJson(Cell cell)
{
    return {cell.row, cell.col};
}

struct TransitionJson {
    QJsonObject operator()(const Slide& moved) const
    {
        return {{"type", "slide"},
                {"from", cellJson(moved.from)},
                {"to", cellJson(moved.to)},
                {"value", toJson(moved.tile)}};
    }

    QJsonObject operator()(const Merge& merge) const
    {
        return {{"type", "merge"}, {"at", cellJson(merge.at)}, {"value", toJson(merge.tile)}};
    }

    QJsonObject operator()(const Spawn& spawn) const
    {
        return {{"type", "spawn"}, {"at", cellJson(spawn.at)}, {"value", toJson(spawn.tile)}};
    }
};

} // namespace

QJsonValue toJson(Score score)
{
    return static_cast<qint64>(score.points());
}

QJsonValue toJson(Tile tile)
{
    return static_cast<qint64>(tile.value());
}

QJsonValue toJson(Direction direction)
{
    return toQString(nameOf(direction));
}

QJsonArray toJson(const Board& board)
{
    QJsonArray rows;
    for (int row = 0; row < board.size().rows; ++row) {
        QJsonArray cells;
        for (int col = 0; col < board.size().cols; ++col)
            cells.append(toJson(board[{row, col}]));
        rows.append(cells);
    }
    return rows;
}

QJsonArray toJson(const Transitions& transitions)
{
    QJsonArray list;
    for (const Transition& transition : transitions)
        list.append(std::visit(TransitionJson(), transition));
    return list;
}

QJsonObject toJson(const Rules& rules)
{
    QJsonObject json{{"rows", rules.size.rows},
                     {"cols", rules.size.cols},
                     {"fours", rules.foursPercent},
                     {"spawn", rules.spawnCount},
                     {"scoring", toQString(formats::scoringText(rules.scoring))},
                     {"goal", toJson(rules.goal)}};
    if (rules.timeLimit)
        json["time"] = static_cast<qint64>(rules.timeLimit->count());
    return json;
}

QJsonObject toJson(const Game& game)
{
    const Setup& setup = game.setup();
    return {{"board", toJson(game.board())},
            {"score", toJson(game.score())},
            {"moves", static_cast<qint64>(game.moveCount())},
            {"over", game.isOver()},
            {"won", game.isWon()},
            {"rules", toJson(setup.rules)},
            {"seed", QString::number(static_cast<quint64>(setup.seed))},
            {"origin", toQString(formats::originText(setup.origin))},
            {"day", setup.day ? QJsonValue(toQString(formats::dayText(*setup.day))) : QJsonValue()},
            {"assisted", game.facts().assisted()},
            {"code", toQString(formats::writeGameCode(setup))}};
}

Board boardFromJson(const QJsonValue& json)
{
    const QJsonArray rows = json.toArray();
    if (rows.isEmpty() || !rows.first().isArray())
        throw std::runtime_error("\"board\" must be an array of rows, such as [[2,0],[0,4]]");
    Board board(Size{static_cast<int>(rows.size()), static_cast<int>(rows.first().toArray().size())});
    for (int row = 0; row < board.size().rows; ++row) {
        const QJsonArray cells = rows[row].toArray();
        if (cells.size() != board.size().cols)
            throw std::runtime_error("row " + std::to_string(row) + " of \"board\" is not as long as row 0");
        for (int col = 0; col < board.size().cols; ++col) {
            const qint64 value = cells[col].toInteger(-1);
            const std::optional<Tile> tile = value < 0 ? std::nullopt : Tile::fromValue(value);
            if (!tile) {
                throw std::runtime_error("cell [" + std::to_string(row) + ", " + std::to_string(col) +
                                         "] of \"board\" must be 0 or a power of two from 2 to 2^62");
            }
            board[{row, col}] = *tile;
        }
    }
    return board;
}

Direction directionFromJson(const QJsonValue& json)
{
    if (const std::optional<Direction> direction = directionNamed(json.toString().toStdString()))
        return *direction;
    throw std::runtime_error(R"("move" must be "left", "right", "up" or "down")");
}

QString toQString(std::string_view text)
{
    return QString::fromUtf8(QByteArrayView(text));
}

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
    return QString("%1, fours %2%, spawn %3, scoring %4, goal %5%6")
        .arg(toQString(formats::sizeText(rules.size)), QString::number(rules.foursPercent),
             QString::number(rules.spawnCount), toQString(formats::scoringText(rules.scoring)),
             QString::number(rules.goal.value()),
             rules.timeLimit ? QString(", time %1").arg(rules.timeLimit->count()) : QString());
}

QString describe(const Game& game)
{
    const char* ending = game.isOutOfTime() ? "time is up" : game.isOver() ? "game over" : "in play";
    const QString state = QString(game.isWon() ? "won, " : "") + ending;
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
