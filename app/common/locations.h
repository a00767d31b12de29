#pragma once

#include <QString>

#include <filesystem>

namespace twenty48::app {

/// $XDG_DATA_HOME/twenty48, for both programs. It may not exist yet.
QString defaultDataFolder();

/// Found from the running program, so an installed tree can be moved. Needs a `QCoreApplication`.
std::filesystem::path weightsFolder();

} // namespace twenty48::app
