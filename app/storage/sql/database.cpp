#include "app/storage/sql/database.h"

#include "app/storage/sql/files.h"
#include "app/storage/sql/game_table.h"
#include "app/storage/sql/recovery.h"
#include "app/storage/sql/salvage.h"
#include "app/storage/sql/schema.h"

#include <QDateTime>
#include <QFileInfo>

namespace twenty48::app {

Database::Database(QString path) : m_path(std::move(path))
{
    m_retry.setInterval(std::chrono::seconds(2));
    m_retry.callOnTimeout(this, &Database::flush);
    m_reloadDue.setSingleShot(true);
    m_reloadDue.callOnTimeout(this, &Database::reloaded);
    m_backupThread.setExpiryTimeout(0);
    m_backupThread.setStackSize(256 << 10); // So that it starts when memory is short.
    reconnect();
    m_reloadDue.stop(); // Nobody has read anything yet.
}

// NOLINTNEXTLINE(bugprone-exception-escape): it counts the throws in lambdas, which `attempt` and `onFile` catch.
Database::~Database()
{
    disconnect();
    close();
}

std::vector<QVariantList> Database::rows(std::string_view sql, const QVariantList& values)
{
    return read([&](Connection& database) { return database.rows(sql, values); });
}

QVariant Database::value(std::string_view sql, const QVariantList& values)
{
    return read([&](Connection& database) { return database.value(sql, values); });
}

void Database::write(std::string sql, QVariantList values)
{
    write([text = std::move(sql), bound = std::move(values)](Connection& database) { database.run(text, bound); });
}

void Database::save(const SharedGame& stored, const Change& change)
{
    if (stored)
        m_lastSaved = stored;
    if (stored && change)
        m_lastChangeOfGame = change;
    const auto both = [&](Connection& database) {
        if (stored)
            gameTable::save(database, *stored);
        if (change)
            change(database);
    };
    rebuildIfTampered();
    if (onFile([&] { m_file->write(both); }) || m_closed)
        return;
    if (m_standIn)
        attempt("a write to memory", [&] { m_standIn->transact([&] { both(*m_standIn); }); });
    if (stored)
        m_unsavedGames[stored->id] = stored;
    if (change)
        m_unsavedChanges.push_back(change);
    // Once no spare file works, the timer does the trying.
    if (!m_spareIsBehind && !(m_spare && attempt("a write to the spare file", [&] { m_spare->write(both); })))
        m_spareIsBehind = !renewSpare();
}

bool Database::onFile(const std::function<void()>& work)
{
    // While writing fails, the timer does the trying: a key press should not wait for a lock or a failing disk.
    for (bool isRepaired = false; !m_health.writeError; isRepaired = true) {
        try {
            work();
            return true;
        } catch (const StorageError& error) {
            bool hasTables = false;
            if (error.kind() == StorageError::Kind::Refused)
                attempt("a check of the tables", [&] { hasTables = schema::isComplete(m_file->connection()); });
            if (hasTables) {
                qWarning("twenty48: a faulty statement: %s", error.what());
                return true;
            }
            if (error.mayBeDamage() && !isRepaired) {
                m_rebuildDue = Recovery::Cause::Damaged;
                reconnect();
            } else {
                noteFailure(error);
            }
        }
    }
    return false;
}

void Database::rebuildIfTampered()
{
    if (onFile([this] { m_rebuildDue = m_file->tampering(); }) && m_rebuildDue)
        reconnect();
}

bool Database::reconnect()
{
    m_backupThread.waitForDone();
    try {
        openFile();
        const std::vector<recovery::SideFile> sideFiles = recovery::readSideFiles(m_path);
        std::size_t games = 0;
        if (m_health.writeError || !sideFiles.empty()) {
            m_file->write([&](Connection& database) {
                games = recovery::takeInSideFiles(database, sideFiles);
                writeUnsaved(database);
            });
            m_file->sync();
        }
        // The player knows of this run's own unsaved games.
        if (games > 0 && !m_health.writeError && !m_health.recovery)
            m_health.recovery = {Recovery::Cause::KeptElsewhere, games};
        m_spare.reset();
        recovery::retire(sideFiles);
    } catch (const StorageError& error) {
        if (error.mayBeDamage())
            m_rebuildDue = Recovery::Cause::Damaged;
        noteFailure(error);
        return false;
    }
    m_standIn.reset();
    m_unsavedChanges.clear();
    m_unsavedGames.clear();
    m_retry.stop();
    m_spareIsBehind = m_health.unreadable = false;
    m_health.writeError.reset();
    m_health.slow = !m_file->usesLog();
    announce();
    return true;
}

void Database::openFile()
{
    try {
        if (!m_rebuildDue)
            m_rebuildDue = m_file ? m_file->tampering() : recovery::inspect(m_path);
        if (!m_rebuildDue && m_standIn && m_standInHasFile && !files::exists(m_path))
            m_rebuildDue = Recovery::Cause::Missing;
        if (!m_rebuildDue && !m_file && !tryToRead([this] { m_file = std::make_unique<DatabaseFile>(m_path); }))
            m_rebuildDue = Recovery::Cause::Damaged;
        if (m_rebuildDue)
            rebuild();
    } catch (const StorageError& error) {
        if (error.kind() != StorageError::Kind::Newer || std::exchange(m_health.newerFound, true))
            throw;
        m_path = recovery::besideNewer(m_path);
        if (!m_file)
            m_rebuildDue.reset();
        openFile();
    }
}

void Database::rebuild()
{
    if (!m_salvaged)
        m_salvaged = recovery::salvage(m_path, *m_rebuildDue, m_file ? &m_file->connection() : m_standIn.get(),
                                       m_lastSaved.get());
    if (m_lastChangeOfGame)
        m_lastChangeOfGame(*m_salvaged);
    recovery::writeReplacement(m_path, *m_salvaged);
    m_file.reset();
    const QString aside = recovery::putInPlace(m_path, *m_rebuildDue);
    m_health.recovery = {*m_rebuildDue, gameTable::count(*m_salvaged), aside};
    m_health.newsRead = false;
    m_rebuildDue.reset();
    m_salvaged.reset();
    m_file = std::make_unique<DatabaseFile>(m_path);
}

void Database::noteFailure(const StorageError& error)
{
    const bool wasUnreadable = m_health.unreadable;
    if (!m_standIn || wasUnreadable)
        makeStandIn();
    const bool isNews = !m_health.writeError || m_health.writeError->kind() != error.kind();
    m_health.writeError = error;
    if (!m_retry.isActive())
        m_retry.start();
    if (isNews || wasUnreadable != m_health.unreadable)
        announce();
}

void Database::makeStandIn()
{
    // It has all that is stored, or none of it: play must not go on from an older copy of a game.
    Connection* open = m_salvaged ? m_salvaged.get() : m_file && m_file->usesLog() ? &m_file->connection() : nullptr;
    m_health.unreadable = !attempt("reading", [&] { m_standIn = open ? copyToMemory(*open) : copyToMemory(m_path); });
    m_standInHasFile = !m_health.unreadable && QFileInfo::exists(m_path);
    attempt("a write to memory", [this] {
        if (m_health.unreadable)
            m_standIn = schema::createInMemory();
        recovery::takeInSideFiles(*m_standIn, recovery::readSideFiles(m_path));
        writeUnsaved(*m_standIn);
    });
}

void Database::writeUnsaved(Connection& target) const
{
    for (const Change& change : m_unsavedChanges)
        change(target);
    for (const auto& [id, stored] : m_unsavedGames) {
        if (stored->begun || stored->game.facts().hints > 0 || id == gameTable::current(target))
            gameTable::save(target, *stored);
    }
}

bool Database::renewSpare()
{
    m_spare.reset();
    return std::ranges::any_of(recovery::spareFilesOf(m_path), [this](const QString& path) {
        return attempt("a spare file", [&] {
            auto spare = std::make_unique<DatabaseFile>(path);
            spare->write([this](Connection& database) { writeUnsaved(database); });
            m_spare = std::move(spare);
        });
    });
}

void Database::announce()
{
    m_reloadDue.start();
    emit healthChanged();
}

bool Database::flush()
{
    rebuildIfTampered();
    if (m_closed || !m_health.writeError || reconnect())
        return true;
    m_spareIsBehind = m_spareIsBehind && !renewSpare();
    return false;
}

void Database::sync()
{
    onFile([this] { m_file->sync(); });
}

bool Database::hasUnsavedMoves() const
{
    return std::ranges::any_of(m_unsavedGames, [](const auto& game) { return game.second->begun; });
}

void Database::backUpSoon()
{
    constexpr std::chrono::seconds interval = std::chrono::minutes(10);
    // In either direction, for a clock that was set back.
    const QFileInfo last(recovery::backupOf(m_path));
    const bool isRecent =
        last.exists() && std::abs(last.lastModified().secsTo(QDateTime::currentDateTime())) < interval.count();
    if (isRecent || m_health.writeError || m_backupThread.activeThreadCount() > 0)
        return;
    m_backupThread.start([path = m_path] { attempt("a backup", [&] { recovery::backUp(path); }); });
    if (!m_file->usesLog()) // The next move would find the file locked.
        m_backupThread.waitForDone();
}

bool Database::close()
{
    if (m_closed)
        return true;
    m_backupThread.waitForDone();
    if (flush() && value("SELECT EXISTS (SELECT 1 FROM games WHERE deleted AND turn_count > 0)").toBool())
        write(gameTable::purgeDeleted);
    sync();
    m_closed = true;
    m_retry.stop();
    if (m_spare)
        m_spare->close();
    if (m_health.writeError) {
        m_file.reset();
        return !m_spareIsBehind || !hasUnsavedMoves();
    }
    attempt("a backup", [this] {
        if (m_file->hasChanged() || m_health.recovery || !files::exists(recovery::backupOf(m_path)))
            recovery::backUp(m_path);
    });
    m_file->close();
    m_health.writeError = StorageError(StorageError::Kind::Unavailable, "it is closed");
    return true;
}

} // namespace twenty48::app
