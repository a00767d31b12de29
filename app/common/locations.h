#pragma once

#include "app/platform/paths.h"

#include <QCommandLineParser>

#include <filesystem>

namespace twenty48::app {

/// Throws `UsageError` for a relative path with no working folder.
QString absolutePath(const QString& path, const std::optional<QDir>& workingFolder);

void addDataFolderOption(QCommandLineParser& parser);
/// The value of --data-dir, or else one in the data home. Absolute; it may not exist yet. Throws `UsageError`.
QString dataFolderFromOptions(const QCommandLineParser& parser,
                              const std::optional<QDir>& workingFolder = platform::workingFolder());

/// Found from the running program, so an installed tree can be moved. Needs a `QCoreApplication`.
std::filesystem::path weightsFolder();

/// For what the coach can work out again. It may not exist yet.
std::filesystem::path cacheFolder();

} // namespace twenty48::app
