#pragma once

#include "app/storage/leaderboard.h"
#include "app/storage/stored_game.h"
#include "engine/formats/formats.h"

#include <QObject>
#include <QVariantList>

namespace twenty48::app {

class Database;

/// The player's games. Only `Session` writes; everyone else gets a const reference, and copies of games.
class GameStore : public QObject {
    Q_OBJECT

public:
    explicit GameStore(Database& database);

    /// Null if there is no such game, or only the row of a deleted one.
    std::unique_ptr<StoredGame> load(GameId id) const;
    /// The game that was last on the board, or null.
    std::unique_ptr<StoredGame> loadCurrent() const;
    /// The last game that was played before that one.
    std::optional<GameId> previous() const;
    /// The ranked game last played in this way, if it is still going. Dailies are left aside, and so are sprints,
    /// which may have only seconds left.
    std::unique_ptr<StoredGame> inProgress(const Rules& rules, bool strict) const;
    /// A game with the same seed and moves, or null.
    std::unique_ptr<StoredGame> twinOf(const Game& game) const;

    /// The played games that are not deleted.
    std::vector<GameSummary> list() const;
    /// Like `list`, for daily games.
    std::vector<GameSummary> dailies() const;
    /// The ranked or claimed games that ended last, the latest first.
    std::vector<GameSummary> lastFinished(int count, const std::optional<Rules>& rules = {}) const;
    /// Whether a move was made or a hint given in another game of its size and seed, even one that is deleted.
    bool hasSeenTilesOf(const StoredGame& stored) const;

    Bests bests(const Rules& rules) const;
    Leaderboard leaderboard() const { return Leaderboard(m_database); }
    /// False while writing fails, when what is stored may be out of sight too.
    bool isWritable() const;

    /// A value for `StoredGame::recency` that is above every other.
    Recency nextRecency();
    void save(const SharedGame& stored);
    /// Saves `stored` as the game to resume, and forgets any other in which nothing happened.
    void makeCurrent(const SharedGame& stored, std::optional<GameId> previous);
    /// These two copy the whole game.
    void save(const StoredGame& stored) { save(std::make_shared<StoredGame>(stored)); }
    void makeCurrent(const StoredGame& stored, std::optional<GameId> previous)
    {
        makeCurrent(std::make_shared<StoredGame>(stored), previous);
    }
    /// Adding a score again changes nothing.
    void addForeignScores(std::span<const formats::ForeignScore> scores);
    /// For a moment between games.
    void backUpSoon();

signals:
    /// Games may have changed, though none was saved: a repair has happened, or a lock was released.
    void reloaded();

private:
    /// `condition` is SQL on the table of games.
    std::vector<GameSummary> summariesWhere(std::string_view condition, const QVariantList& values = {}) const;

    Database& m_database;
    /// Read at first use, to keep it out of the launch.
    std::optional<Recency> m_lastRecency;
};

} // namespace twenty48::app
