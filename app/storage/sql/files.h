#pragma once

#include "app/platform/file_system.h"

#include <QStringList>

/// A database as files: the main one, and the logs beside it. Failures are `StorageError`.
namespace twenty48::app::files {

/// Throws where `QFile::exists` would guess: taking a file for missing can lose it.
bool exists(const QString& path);
/// 0 if there is no such file.
qint64 sizeOf(const QString& path);
/// Nothing if the file is gone.
std::optional<platform::FileStamp> stampOf(const platform::WatchedFile& file);
/// The first `limit` bytes; nothing if there is no such file.
QByteArray contentsOf(const QString& path, qint64 limit);

/// Puts a finished file in place, in such a way that a power cut leaves the old one or the new.
void publish(const QString& draft, const QString& target);
/// Renames a database and its logs to `name`, or to that with a number. Returns the name; empty if there was nothing.
QString setAside(const QString& database, const QString& name);
/// With its logs. Never throws.
void remove(const QString& database);

void sync(const QString& path);
/// The paths of the files in `folder` whose whole names match the regular expression.
QStringList matching(const QString& folder, const QString& pattern);

} // namespace twenty48::app::files
