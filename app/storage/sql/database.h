#pragma once

#include "app/storage/sql/database_file.h"
#include "app/storage/stored_game.h"

namespace twenty48::app {

/// What the stores read and write. No call fails. A damaged, deleted or replaced file is rebuilt at once. While the
/// file takes no writes, a copy in memory stands in for it, and each change also goes to a spare file, which outlives
/// the process.
class Database : public QObject {
    Q_OBJECT

public:
    /// It may run later, more than once, and on a database that holds nothing else. So it owns its values, and writes
    /// whole rows.
    using Change = std::function<void(Connection&)>;

    explicit Database(QString path);
    ~Database() override;

    const Health& health() const { return m_health; }
    void noteNewsRead() { m_health.newsRead = true; }

    /// The result of `query`, which runs again after a repair.
    template <typename Query>
    auto read(const Query& query)
    {
        std::invoke_result_t<Query&, Connection&> result{};
        if (!onFile([&] { result = query(m_file->connection()); }) && m_standIn)
            attempt("a query", [&] { result = query(*m_standIn); });
        return result;
    }
    std::vector<QVariantList> rows(std::string_view sql, const QVariantList& values = {});
    QVariant value(std::string_view sql, const QVariantList& values = {});

    /// These commit before they return.
    void write(const Change& change) { save(nullptr, change); }
    void write(std::string sql, QVariantList values);
    /// With `change`, if there is one, in the same commit.
    void save(const SharedGame& stored, const Change& change = {});

    /// These are `Library`'s.
    bool flush();
    void sync();
    bool hasUnsavedMoves() const;
    bool close();
    /// Makes a backup on another thread, unless there is a recent one.
    void backUpSoon();

signals:
    void healthChanged();
    /// The answers to queries may have changed, though nothing was written. Never sent from within a call.
    void reloaded();

private:
    /// Runs `work`, which uses the open file. False if that is failing, now or since before.
    bool onFile(const std::function<void()>& work);
    void rebuildIfTampered();
    /// Opens or rebuilds the file, and writes all that waits for it.
    bool reconnect();
    void openFile();
    void rebuild();
    void noteFailure(const StorageError& error);
    void makeStandIn();
    void writeUnsaved(Connection& target) const;
    /// True if a spare file took all that is unsaved.
    bool renewSpare();
    void announce();

    QString m_path;
    Health m_health;
    std::unique_ptr<DatabaseFile> m_file;
    /// The game on the board, as a rule, and the change that put it there. No damage to the file can take these.
    SharedGame m_lastSaved;
    Change m_lastChangeOfGame;
    std::optional<Recovery::Cause> m_rebuildDue;
    /// Kept while the rebuild cannot be written.
    std::unique_ptr<Connection> m_salvaged;

    // While writing fails:
    std::unique_ptr<Connection> m_standIn;
    bool m_standInHasFile = false;
    std::vector<Change> m_unsavedChanges;
    std::map<GameId, SharedGame> m_unsavedGames;
    std::unique_ptr<DatabaseFile> m_spare;
    bool m_spareIsBehind = false;

    bool m_closed = false;
    QTimer m_retry;
    QTimer m_reloadDue;
    QThreadPool m_backupThread;
};

} // namespace twenty48::app
