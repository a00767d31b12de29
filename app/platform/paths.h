#pragma once

#include <QDir>
#include <QStringList>

#include <filesystem>
#include <optional>
#include <stdexcept>

namespace twenty48::app::platform {

/// A name that no `QString` can hold. Decoding it anyway would give the name of another file.
class EncodingError : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

/// Begins with the program. Needs no application object. Throws `EncodingError`.
QStringList commandLine(int argc, char** argv);

/// Nothing if it has been deleted, or no `QString` can hold its name.
std::optional<QDir> workingFolder();

/// Where the player's games are kept, unless the command line names a folder. Throws `EncodingError`.
QString dataFolder();

/// Where the user's programs keep what they can work out again.
std::filesystem::path cacheHome();

/// Where the running program is. Needs a `QCoreApplication`.
std::filesystem::path programFolder();

/// The same text for every way to write the folder's path. It is for comparing, not for opening.
QString canonicalName(const QString& folder);

/// For short-lived files that no other user can read or plant. Empty if there is no such folder.
QString runtimeFolder();

} // namespace twenty48::app::platform
