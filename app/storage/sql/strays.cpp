#include "app/storage/sql/strays.h"

#include "app/platform/file_system.h"
#include "app/storage/sql/files.h"
#include "app/storage/sql/raw_file.h"
#include "app/storage/sql/schema.h"

#include <QCryptographicHash>
#include <QFileInfo>
#include <QRandomGenerator>
#include <QRegularExpression>

namespace twenty48::app::strays {
namespace {

constexpr QLatin1String unsavedPrefix("unsaved-");

/// The refuges are shared by every data folder.
QString unsavedStemFor(const QString& databaseFile)
{
    const QByteArray hash = QCryptographicHash::hash(databaseFile.toUtf8(), QCryptographicHash::Sha1);
    return unsavedPrefix + QString::fromLatin1(hash.toHex().left(16)) + '-';
}

QStringList withoutNewer(QStringList paths)
{
    paths.removeIf([](const QString& path) {
        try {
            return schema::isNewer(FileHeader(path).formatVersion());
        } catch (const StorageError&) {
            return true; // It is found again once it can be read.
        }
    });
    return paths;
}

} // namespace

QString sideFileOf(const QString& databaseFile)
{
    return QFileInfo(databaseFile).path() + QStringLiteral("/twenty48-format%1.db").arg(schema::version);
}

QString writeUnsaved(Connection& unsaved, const QString& databaseFile)
{
    const QString name = unsavedStemFor(databaseFile) + QString::number(QRandomGenerator::global()->generate64(), 16);
    const QString dataFolder = QFileInfo(databaseFile).path();
    StorageError failure(StorageError::Kind::Unavailable, "no folder can be written");
    for (const QString& folder : QStringList{dataFolder} + platform::refugeFolders()) {
        if ((folder != dataFolder && !platform::isOwnFolder(folder, true)) || platform::deniesNewFiles(folder))
            continue;
        const QString stem = folder + '/' + name;
        try {
            unsaved.run("VACUUM INTO ?", {stem + ".draft"});
            files::publish(stem + ".draft", stem + ".db");
            return stem + ".db";
        } catch (const StorageError& error) {
            files::remove(stem + ".draft");
            failure = error;
        }
    }
    throw StorageError(failure);
}

QStringList findUnsaved(const QString& databaseFile)
{
    // Any in the data folder are its own, even if the folder has moved since.
    QStringList found = files::matching(QFileInfo(databaseFile).path(), unsavedPrefix + "[-0-9a-f]+\\.db");
    for (const QString& folder : platform::refugeFolders()) {
        if (platform::isOwnFolder(folder, false))
            found += files::matching(folder, unsavedStemFor(databaseFile) + "[0-9a-f]+\\.db");
    }
    return withoutNewer(found);
}

QStringList findAll(const QString& databaseFile)
{
    const QFileInfo database(databaseFile);
    QString pattern = QRegularExpression::escape(database.fileName()) + R"(\.backup\.fuller(-\d+)?)";
    if (databaseFile != sideFileOf(databaseFile))
        pattern += QStringLiteral(R"(|twenty48-format[1-%1]\.db(\.backup(\.fuller)?)?)").arg(schema::version);
    return findUnsaved(databaseFile) + withoutNewer(files::matching(database.path(), pattern));
}

void retire(const QString& stray, bool wasWhole)
{
    if (wasWhole && QFileInfo(stray).fileName().startsWith(unsavedPrefix))
        files::remove(stray);
    else
        files::setAside(stray, stray + ".merged");
}

} // namespace twenty48::app::strays
