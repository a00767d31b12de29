#pragma once

#include "app/platform/file_system.h"

/// A database as files: the main one, and the logs beside it. Failures are `StorageError`.
namespace twenty48::app::files {

/// Nothing if there is no such file. Throws where `QFile::exists` would guess: taking a file for missing can lose it.
std::optional<platform::FileStamp> stampOf(const QString& path);
bool exists(const QString& path);
/// 0 if there is no such file.
qint64 sizeOf(const QString& path);
/// Whether the main file alone may lack commits.
bool hasLog(const QString& database);

void sync(const QString& path);
/// In one step, and over any file that is there.
void rename(const QString& from, const QString& to);
/// Puts a finished file in place, in such a way that a power cut leaves the old one or the new.
void publish(const QString& draft, const QString& target);
/// Renames a database and its logs to `name`, or to that with a number. Returns the name; empty if there was nothing.
QString setAside(const QString& database, const QString& name);
/// With its logs. Never throws.
void remove(const QString& database);

} // namespace twenty48::app::files
