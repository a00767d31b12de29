#pragma once

#include "app/storage/sql/connection.h"
#include "app/storage/stored_game.h"

namespace twenty48::app {

/// A stored game without its turns.
struct GameRow {
    static GameRow of(const StoredGame& stored, Revision revision);

    GameSummary summary;
    Seed seed{};
    bool touched = false;
    bool deleted = false;
    Revision recency{};
    /// When the row was last written.
    Revision revision{};
    QString bookmarks;
    QString milestones;
    std::size_t turnCount = 0;
    /// False if it was changed by anything but a save. SQLite does not notice a changed byte.
    bool sealed = true;

    /// A deleted game keeps only its row, so that its best stands and its seed stays known.
    bool isPurged() const { return deleted && turnCount == 0; }
    bool operator==(const GameRow& other) const;
};

/// Games and their turns. What is read and makes no sense is a `Damaged` error.
namespace gameTable {

/// `condition` is what follows WHERE.
std::vector<GameRow> select(Connection& database, std::string_view condition, const Connection::Values& values = {});
/// Unlike `select`, it accepts a broken seal.
std::optional<GameRow> rowAsFound(Connection& database, GameId id);
StoredGame load(Connection& database, const GameRow& row);
/// A practice game that starts where the stored one stands, for when its turns cannot be read.
StoredGame lastPositionOf(const GameRow& row);

/// Writes only the turns that changed, so a move costs the same in a game of any length.
void save(Connection& database, const StoredGame& stored, Revision revision);
void saveRow(Connection& database, const GameRow& row);
void eraseTurns(Connection& database, GameId id);
/// Erases the games in which nothing happened, but for the one on the board.
void eraseUnplayed(Connection& database, GameId current);
bool needsPurge(Connection& database);
/// Frees all that deleted games have, but their rows.
void purgeDeleted(Connection& database);

/// The games in the history, and the one on the board.
std::size_t count(Connection& database, GameId current);
/// Over ranked games, deleted or not, and scores from elsewhere.
Bests bests(Connection& database, const Rules& rules, GameId except = {});
/// Adding a score again changes nothing.
void addForeignScore(Connection& database, const Rules& rules, Score score, Timestamp reachedAt, Revision revision);

} // namespace gameTable
} // namespace twenty48::app
