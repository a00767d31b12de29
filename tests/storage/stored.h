#pragma once

#include "app/storage/library.h"
#include "app/storage/sql/connection.h"
#include "tests/support/games.h"
#include "tests/support/suite.h"

#include <QDateTime>
#include <QDir>

namespace twenty48::testing {

inline app::StoredGame storedGame(Game game)
{
    app::StoredGame stored(Record{std::move(game)});
    stored.begun = true;
    return stored;
}

inline bool isSameGame(const std::unique_ptr<app::StoredGame>& stored, const Game& game)
{
    return stored && stored->game.setup() == game.setup() && std::ranges::equal(stored->game.turns(), game.turns()) &&
           stored->game.moveCount() == game.moveCount() && stored->game.board() == game.board() &&
           stored->game.facts() == game.facts();
}

/// As another program would. Returns the first column of the last row.
inline QVariant runSql(const QString& dataFolder, const char* sql, const QVariantList& values = {})
{
    using app::Connection;
    return Connection(app::databasePath(dataFolder), Connection::Mode::ReadWrite, Connection::longWait)
        .value(sql, values);
}

inline void dateAsYesterday(const QString& path)
{
    QFile file(path);
    if (!file.open(QIODevice::ReadWrite) ||
        !file.setFileTime(QDateTime::currentDateTime().addDays(-1), QFileDevice::FileModificationTime))
        qFatal("cannot date %s", qPrintable(path));
}

/// As a copy does that keeps its source's time.
inline void writeOverAsYesterday(const QString& path, const QByteArray& bytes)
{
    writeFile(path, bytes);
    dateAsYesterday(path);
}

/// Of an open library, this is what a kill would leave.
inline void copyFiles(const QString& from, const QString& to)
{
    QDir().mkpath(to);
    for (const QFileInfo& file : QDir(from).entryInfoList(QDir::Files))
        QFile::copy(file.filePath(), QDir(to).filePath(file.fileName()));
}

} // namespace twenty48::testing
