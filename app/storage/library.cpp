#include "app/storage/library.h"

#include "app/storage/backup.h"
#include "app/storage/game_table.h"
#include "app/storage/schema.h"

#include <QFileInfo>
#include <QLoggingCategory>

namespace twenty48::app {
namespace {

using namespace std::chrono_literals;
using Fault = StorageError::Kind;

Q_LOGGING_CATEGORY(storageLog, "twenty48.storage", QtWarningMsg)

constexpr auto retryInterval = 2s;
constexpr int commitsACheckpoint = 500;
constexpr std::chrono::seconds backupInterval = 10min;

/// A missed backup harms nothing yet.
void tryToBackUp(const QString& path)
{
    try {
        backUp(path);
    } catch (const StorageError& error) {
        qCInfo(storageLog) << "no backup was made:" << error.what();
    }
}

void tryToCheckpoint(const QString& path)
{
    try {
        Connection(path, Connection::Mode::ReadWrite).run("PRAGMA wal_checkpoint(PASSIVE)");
    } catch (const StorageError& error) {
        qCInfo(storageLog) << "the log was not folded in:" << error.what();
    }
}

} // namespace

Library::Library(const QString& dataFolder) : m_path(databasePath(dataFolder))
{
    m_retry.setInterval(retryInterval);
    m_retry.callOnTimeout(this, &Library::flush);
    try {
        openOrRepair();
    } catch (const StorageError& error) {
        setWriteError(error);
    }
    read([&](Connection& database) { m_settings = settingsTable::load(database); });
}

Library::~Library()
{
    disconnect();
    if (m_changedSinceBackup)
        m_heldChanges.emplace_back(gameTable::purgeDeleted);
    flush();
    if (m_chore.valid())
        m_chore.wait();
    if (m_changedSinceBackup && !m_health.writeError)
        tryToBackUp(m_path);
}

void Library::open()
{
    if (needsRepair(m_path))
        throw StorageError(Fault::Damaged, "it is marked for repair, or gone");
    m_database.reset();
    m_database = openForWriting(m_path);
}

void Library::openOrRepair()
{
    try {
        open();
    } catch (const StorageError& error) {
        if (error.kind() == Fault::Damaged) {
            repair();
        } else if (error.kind() == Fault::Newer && !m_health.newerFound) {
            m_health.newerFound = true;
            m_path.insert(m_path.lastIndexOf('.'), QStringLiteral("-format%1").arg(currentSchemaVersion()));
            openOrRepair();
        } else {
            throw;
        }
    }
}

void Library::repair()
{
    if (m_chore.valid())
        m_chore.wait();
    m_database.reset();
    m_health.damagedFile = rebuild(m_path);
    // Games in memory are newer than any copy of them.
    for (const auto& [id, game] : m_inUse) {
        if (const SharedGame stored = game.lock()) {
            stored->savedTurns.reset();
            m_heldGames[id] = stored;
        }
    }
    m_database = openForWriting(m_path);
    commitHeld();
    m_health.rescuedGames = gameTable::count(*m_database);
    emit healthChanged();
}

void Library::read(const Work& query)
{
    try {
        if (!m_database)
            m_database = openForReading(m_path);
        try {
            query(*m_database);
        } catch (const StorageError& error) {
            if (error.kind() != Fault::Damaged || m_database->mode() != Connection::Mode::ReadWrite)
                throw;
            repair();
            query(*m_database);
        }
    } catch (const StorageError& error) {
        qCInfo(storageLog) << "a query failed:" << error.what();
    }
}

void Library::write(Work change)
{
    m_heldChanges.push_back(std::move(change));
    flush();
}

void Library::commitHeld()
{
    if (m_heldGames.empty() && m_heldChanges.empty())
        return;
    m_database->transact([&] {
        for (const auto& [id, stored] : m_heldGames)
            gameTable::save(*m_database, *stored);
        for (const Work& change : m_heldChanges)
            change(*m_database);
    });
    for (const auto& [id, stored] : m_heldGames)
        stored->savedTurns = stored->game.turns().size();
    m_heldGames.clear();
    m_heldChanges.clear();
    m_changedSinceBackup = true;
    if (++m_commitsInLog >= commitsACheckpoint && startChore(tryToCheckpoint))
        m_commitsInLog = 0;
}

bool Library::flush()
{
    try {
        // A connection that was opened while the file was read-only stays so.
        if (m_health.writeError || !m_database)
            openOrRepair();
        try {
            commitHeld();
        } catch (const StorageError& error) {
            if (error.kind() != Fault::Damaged)
                throw;
            repair();
        }
        setWriteError(std::nullopt);
    } catch (const StorageError& error) {
        setWriteError(error);
    }
    return !m_health.writeError;
}

bool Library::holdsPlayedGames() const
{
    return std::ranges::any_of(m_heldGames, [](const auto& entry) { return entry.second->touched; });
}

void Library::setWriteError(const std::optional<StorageError>& error)
{
    const bool changed = error.has_value() != m_health.writeError.has_value();
    m_health.writeError = error;
    if (!changed)
        return;
    if (error)
        m_retry.start();
    else
        m_retry.stop();
    emit healthChanged();
}

void Library::save(const SharedGame& stored)
{
    m_inUse[stored->id] = stored;
    m_heldGames[stored->id] = stored;
    // While writing fails, the timer does the trying: a key press should not wait for a lock or a failing disk.
    if (!m_health.writeError)
        flush();
}

void Library::makeCurrent(const SharedGame& stored)
{
    if (const SharedGame left = loadCurrent(); left && left != stored && !left->touched) {
        m_inUse.erase(left->id);
        m_heldGames.erase(left->id);
        m_heldChanges.emplace_back(
            [id = left->id](Connection& database) { gameTable::eraseIfUntouched(database, id); });
    }
    std::erase_if(m_inUse, [](const auto& entry) { return entry.second.expired(); });
    m_inUse[stored->id] = stored;
    m_heldGames[stored->id] = stored;
    setSettings({{settingsTable::currentGameName, QString::number(static_cast<qint64>(stored->id))}});
}

SharedGame Library::load(GameId id)
{
    SharedGame stored = m_inUse[id].lock();
    if (!stored)
        read([&](Connection& database) { stored = gameTable::load(database, id); });
    m_inUse[id] = stored;
    return stored;
}

std::vector<GameSummary> Library::withHeld(std::vector<GameSummary> (*list)(Connection&))
{
    std::vector<GameSummary> found;
    read([&](Connection& database) { found = list(database); });
    std::erase_if(found, [&](const GameSummary& game) { return m_heldGames.contains(game.id); });
    for (const auto& [id, stored] : m_heldGames) {
        if (stored->touched && !stored->deleted)
            found.push_back(stored->summary());
    }
    return found;
}

std::vector<GameSummary> Library::games()
{
    return withHeld(gameTable::list);
}

std::vector<GameSummary> Library::dailyGames()
{
    std::vector<GameSummary> found = withHeld(gameTable::listDailies);
    std::erase_if(found, [](const GameSummary& game) { return !game.day; });
    return found;
}

SharedGame Library::findHeld(const std::function<bool(const StoredGame&)>& matches) const
{
    SharedGame latest;
    for (const auto& [id, stored] : m_heldGames) {
        if (!stored->deleted && matches(*stored) && (!latest || stored->playedAt >= latest->playedAt))
            latest = stored;
    }
    return latest;
}

SharedGame Library::inProgress(const Rules& rules, bool strict)
{
    SharedGame last = findHeld([&](const StoredGame& held) {
        const Setup& setup = held.game.setup();
        return held.ranked && held.touched && !setup.day && setup.rules == rules && setup.strict == strict;
    });
    std::optional<GameId> id;
    if (!last)
        read([&](Connection& database) { id = gameTable::lastPlayed(database, rules, strict); });
    if (id)
        last = load(*id);
    return last && !last->deleted && !last->game.isOver() ? last : nullptr;
}

SharedGame Library::twinOf(const Game& game)
{
    const auto isTwin = [&](const StoredGame& other) {
        return other.game.setup().seed == game.setup().seed && other.game.rules() == game.rules() &&
               other.game.board() == game.board() && std::ranges::equal(other.game.turns(), game.turns());
    };
    if (SharedGame held = findHeld(isTwin))
        return held;
    std::optional<GameId> id;
    read([&](Connection& database) { id = gameTable::twinOf(database, game); });
    const SharedGame stored = id ? load(*id) : nullptr;
    return stored && !stored->deleted && isTwin(*stored) ? stored : nullptr;
}

Bests Library::bests(const Rules& rules)
{
    Bests found;
    read([&](Connection& database) { found = gameTable::bests(database, rules); });
    for (const auto& [id, stored] : m_heldGames) {
        if (stored->ranked && stored->game.rules() == rules)
            found.include(stored->game.facts());
    }
    return found;
}

void Library::addForeignScores(const std::vector<formats::ForeignScore>& scores)
{
    write([scores](Connection& database) {
        for (const formats::ForeignScore& score : scores)
            gameTable::addForeignScore(database, score);
    });
}

void Library::setSettings(const SettingValues& values)
{
    for (auto setting = values.begin(); setting != values.end(); ++setting) {
        if (m_settings.value(setting.key()) == setting.value())
            continue;
        m_settings.insert(setting.key(), setting.value());
        m_heldChanges.emplace_back([name = setting.key(), value = setting.value()](Connection& database) {
            settingsTable::save(database, name, value);
        });
    }
    flush();
}

void Library::backUpSoon()
{
    const QFileInfo last(backupPathOf(m_path));
    const bool recent =
        last.exists() && last.lastModified().secsTo(QDateTime::currentDateTime()) < backupInterval.count();
    if (!recent && !m_health.writeError)
        startChore(tryToBackUp);
}

bool Library::startChore(void (*chore)(const QString&))
{
    if (m_chore.valid() && m_chore.wait_for(0s) != std::future_status::ready)
        return false;
    try {
        m_chore = std::async(std::launch::async, chore, m_path);
    } catch (const std::system_error&) {
        return false; // There is no memory for a thread. A chore can wait.
    }
    return true;
}

} // namespace twenty48::app
