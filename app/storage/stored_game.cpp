#include "app/storage/stored_game.h"

#include <QRandomGenerator>

namespace twenty48::app {

Timestamp now()
{
    return std::chrono::floor<Duration>(std::chrono::system_clock::now());
}

StoredGame::StoredGame(Record record)
    : id(GameId{now().time_since_epoch().count() << 20 | QRandomGenerator::global()->bounded(1 << 20)}),
      game(std::move(record.game)),
      startedAt(record.startedAt ? Timestamp(*record.startedAt) : now()),
      playedAt(now()),
      bookmarks(std::move(record.bookmarks)),
      ranked(game.setup().origin == Origin::Dealt)
{
}

GameSummary StoredGame::summary() const
{
    return {.id = id,
            .rules = game.rules(),
            .origin = game.setup().origin,
            .day = game.setup().day,
            .strict = game.setup().strict,
            .ranked = ranked,
            .startedAt = startedAt,
            .playedAt = playedAt,
            .position = {game.board(), game.score()},
            .moves = game.moveCount(),
            .over = game.isOver(),
            .facts = game.facts(),
            .accuracy = {},
            .onTimeIn = onTimeIn};
}

Record StoredGame::record() const
{
    return {game, std::chrono::floor<std::chrono::seconds>(startedAt), bookmarks};
}

} // namespace twenty48::app
