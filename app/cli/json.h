#pragma once

#include "engine/game.h"

#include <QJsonArray>
#include <QJsonObject>
#include <QString>

/// Engine values as scripts see them. Names, once released, stay for ever.

/// Engine values as people read them in a terminal. None ends in a line break.

namespace twenty48::cli {

QJsonValue toJson(Score score);
QJsonValue toJson(Tile tile);
QJsonValue toJson(Direction direction);
QJsonArray toJson(const Board& board);
QJsonArray toJson(const Transitions& transitions);
QJsonObject toJson(const Rules& rules);
QJsonObject toJson(const Game& game);

/// Each throws `std::runtime_error` with what is wrong.
Board boardFromJson(const QJsonValue& json);
Direction directionFromJson(const QJsonValue& json);

QString toQString(std::string_view text);

/// By the name of each move that has one.
template <class Number>
QJsonObject byMove(const std::array<std::optional<Number>, 4>& numbers)
{
    QJsonObject object;
    for (const Direction direction : allDirections) {
        if (const std::optional<Number> number = numbers[indexOf(direction)])
            object[toQString(nameOf(direction))] = *number;
    }
    return object;
}

/// Aligned columns, with dots for empty cells: it reads back as a typed board.
QString describe(const Board& board);
QString describe(const Rules& rules);
QString describe(const Game& game);

} // namespace twenty48::cli
