#pragma once

#include "app/storage/sql/connection.h"
#include "app/storage/stored_game.h"

namespace twenty48::app {

/// A stored game without its turns.
struct GameRow {
    GameSummary summary;
    Seed seed{};
    bool begun = false;
    bool deleted = false;
    Recency recency{};
    QString bookmarks;
    QString milestones;
    std::size_t turnCount = 0;

    /// A deleted game keeps only its row, so that its best stands and its seed stays known.
    bool isPurged() const { return deleted && turnCount == 0; }
};

/// Games and their turns. What is read and makes no sense is a `Damaged` error.
namespace gameTable {

/// `condition` is what follows WHERE.
std::vector<GameRow> select(Connection& database, std::string_view condition, const Connection::Values& values = {});
StoredGame load(Connection& database, const GameRow& row);
/// A game that starts where the stored one stands, for when its turns cannot be read.
StoredGame lastPositionOf(const GameRow& row);

/// Writes only the turns that changed, so a move costs the same in a game of any length.
void save(Connection& database, const StoredGame& stored);
void saveRow(Connection& database, const GameRow& row);
/// Frees all that deleted games have, but their rows.
void purgeDeleted(Connection& database);

/// 0 if there is none.
GameId current(Connection& database);
/// The games in the history, and the one on the board.
std::size_t count(Connection& database);
/// Over ranked games, deleted or not, and scores from elsewhere.
Bests bests(Connection& database, const Rules& rules, GameId except = {});

} // namespace gameTable
} // namespace twenty48::app
