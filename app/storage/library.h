#pragma once

#include "app/storage/connection.h"
#include "app/storage/settings_table.h"
#include "app/storage/stored_game.h"
#include "engine/formats/formats.h"

#include <QDateTime>
#include <QObject>
#include <QTimer>

#include <future>
#include <map>

namespace twenty48::app {

/// All that the player keeps. No call fails: what cannot be written now is held, shows in every query on games,
/// and is written as soon as that works again.
class Library : public QObject {
    Q_OBJECT

public:
    using Work = std::function<void(Connection&)>;

    struct Health {
        /// Why writing fails at present.
        std::optional<StorageError> writeError;
        /// Set after a repair: how many games came back.
        std::optional<std::size_t> rescuedGames;
        /// Where the damaged database was put; empty if it was missing.
        QString damagedFile;
        /// The main database is from a later version, so a separate one is in use.
        bool newerFound = false;
    };

    explicit Library(const QString& dataFolder);
    ~Library() override;

    const Health& health() const { return m_health; }

    /// Commits before it returns, if it can.
    void save(const SharedGame& stored);
    /// Saves `stored` as the game to resume, and forgets the one before it if that was untouched.
    void makeCurrent(const SharedGame& stored);
    /// Null if there is no such game. While anyone holds a game, everyone gets that same object.
    SharedGame load(GameId id);
    SharedGame loadCurrent() { return load(settingsTable::currentGameIn(m_settings)); }

    std::vector<GameSummary> games();
    std::vector<GameSummary> dailyGames();
    /// The ranked game last played in this way, daily games aside, if it is still going.
    SharedGame inProgress(const Rules& rules, bool strict);
    /// A game with the same seed and moves, or null.
    SharedGame twinOf(const Game& game);
    Bests bests(const Rules& rules);
    void addForeignScores(const std::vector<formats::ForeignScore>& scores);

    const SettingValues& settings() const { return m_settings; }
    void setSettings(const SettingValues& values);

    /// Runs a query; does nothing if the database cannot be read.
    void read(const Work& query);
    /// Runs `change` in a transaction, now or later.
    void write(Work change);

    /// Tries again to write what is held. True when nothing is left.
    bool flush();
    /// Whether moves would be lost if the program ended now.
    bool holdsPlayedGames() const;
    /// Makes a backup on another thread, unless there is a recent one.
    void backUpSoon();

signals:
    void healthChanged();

private:
    void openOrRepair();
    void open();
    void repair();
    void commitHeld();
    /// Runs on another thread, unless another chore is running or no thread can start. Then it returns false.
    bool startChore(void (*chore)(const QString& path));
    void setWriteError(const std::optional<StorageError>& error);
    /// The one played last.
    SharedGame findHeld(const std::function<bool(const StoredGame&)>& matches) const;
    std::vector<GameSummary> withHeld(std::vector<GameSummary> (*list)(Connection&));

    QString m_path;
    std::unique_ptr<Connection> m_database;
    Health m_health;
    SettingValues m_settings;
    std::map<GameId, std::weak_ptr<StoredGame>> m_inUse;
    std::map<GameId, SharedGame> m_heldGames;
    std::vector<Work> m_heldChanges;
    QTimer m_retry;
    bool m_changedSinceBackup = false;
    int m_commitsInLog = 0;
    std::future<void> m_chore;
};

} // namespace twenty48::app
