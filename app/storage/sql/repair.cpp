#include "app/storage/sql/repair.h"

#include "app/storage/sql/backup.h"
#include "app/storage/sql/files.h"
#include "app/storage/sql/merge.h"
#include "app/storage/sql/raw_file.h"
#include "app/storage/sql/schema.h"
#include "app/storage/sql/sources.h"

#include <QDateTime>
#include <QDir>
#include <QScopeGuard>

namespace twenty48::app {
namespace {

QString repairMarkOf(const QString& databaseFile)
{
    return databaseFile + ".needs-repair";
}

/// Only a whole database has this name, and it keeps it until it takes the old one's place.
QString replacementOf(const QString& databaseFile)
{
    return databaseFile + ".new";
}

QString asideNameFor(const QString& databaseFile, RebuildReason reason)
{
    if (reason == RebuildReason::OlderFormat)
        return databaseFile + ".before-format" + QString::number(schema::version);
    return databaseFile + (reason == RebuildReason::Replaced ? ".replaced-" : ".damaged-") +
           QDateTime::currentDateTime().toString("yyyyMMdd-HHmmss");
}

} // namespace

std::optional<RebuildReason> inspect(const QString& databaseFile)
{
    const FileHeader header(databaseFile);
    if (schema::isNewer(header.formatVersion()))
        schema::expectKnown(header.formatVersion());
    const WriteAheadLog log(databaseFile);
    const bool wasBeingRebuilt = files::exists(replacementOf(databaseFile));
    if (header.isEmpty()) {
        // SQLite would take it for a new database, and drop the log.
        if (!wasBeingRebuilt && log.isEmpty() && !files::exists(backupPathOf(databaseFile)))
            return std::nullopt;
        return files::exists(databaseFile) ? RebuildReason::Damaged : RebuildReason::Missing;
    }
    if (!header.isSound() || log.isDamaged() || files::exists(repairMarkOf(databaseFile)))
        return RebuildReason::Damaged;
    if (wasBeingRebuilt)
        return header.formatVersion() < schema::version ? RebuildReason::OlderFormat : RebuildReason::Damaged;
    return std::nullopt;
}

void markForRepair(const QString& databaseFile, const QByteArray& cause)
{
    if (QFile mark(repairMarkOf(databaseFile)); mark.open(QIODevice::WriteOnly))
        mark.write(cause);
}

void buildReplacement(const QString& databaseFile, Connection* survivor)
{
    QDir().mkpath(QFileInfo(databaseFile).path());
    const QString draft = databaseFile + ".draft";
    const auto tidy = qScopeGuard([&] { files::remove(draft); });
    files::remove(draft);
    {
        Sources sources(databaseFile + ".scratch");
        if (survivor)
            sources.add(*survivor);
        for (const QString& file : {databaseFile, replacementOf(databaseFile), backupPathOf(databaseFile)})
            sources.addFile(file);
        Connection fresh(draft, Connection::Mode::ReadWrite);
        fresh.run("PRAGMA journal_mode = OFF"); // A draft that fails is thrown away.
        fresh.run("PRAGMA synchronous = OFF");
        schema::create(fresh);
        merge(fresh, sources.all());
    }
    files::publish(draft, replacementOf(databaseFile));
}

QString putInPlace(const QString& databaseFile, RebuildReason reason)
{
    QString aside = files::setAside(databaseFile, asideNameFor(databaseFile, reason));
    QFile::remove(repairMarkOf(databaseFile));
    files::publish(replacementOf(databaseFile), databaseFile);
    return aside;
}

} // namespace twenty48::app
