#pragma once

#include <QCommandLineParser>

#include <filesystem>

namespace twenty48::app {

void addDataFolderOption(QCommandLineParser& parser);
/// The value of --data-dir, or else $XDG_DATA_HOME/twenty48. It may not exist yet. Throws `UsageError`.
QString dataFolderFromOptions(const QCommandLineParser& parser);

/// Found from the running program, so an installed tree can be moved. Needs a `QCoreApplication`.
std::filesystem::path weightsFolder();

/// $XDG_CACHE_HOME/twenty48, for what the coach can work out again. It may not exist yet.
std::filesystem::path cacheFolder();

} // namespace twenty48::app
