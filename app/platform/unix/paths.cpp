#include "app/platform/paths.h"

#include <QCoreApplication>
#include <QStandardPaths>

#include <span>

namespace twenty48::app::platform {
namespace {

/// A name is any bytes here, but Qt reads it as UTF-8 and replaces what is not.
bool survivesDecoding(const QByteArray& name)
{
    return QFile::encodeName(QFile::decodeName(name)) == name;
}

void requireUtf8(const std::string& origin, const QByteArray& name)
{
    if (survivesDecoding(name))
        return;
    std::string shown;
    for (const char byte : name)
        shown += byte >= ' ' && byte <= '~' ? std::string(1, byte) : "\\x" + QByteArray(1, byte).toHex().toStdString();
    throw EncodingError(origin + " \"" + shown + "\" is not UTF-8, so it cannot be used");
}

/// Nothing unless it is absolute, as the XDG specification has it.
std::optional<std::filesystem::path> folderInVariable(const char* variable)
{
    const std::filesystem::path folder = qgetenv(variable).toStdString();
    return folder.is_absolute() ? std::optional(folder) : std::nullopt;
}

} // namespace

QStringList commandLine(int argc, char** argv)
{
    QStringList arguments;
    for (const char* argument : std::span(argv, argc)) {
        // The program's own name is never opened.
        if (!arguments.isEmpty())
            requireUtf8("the argument", argument);
        arguments << QFile::decodeName(argument);
    }
    return arguments;
}

std::optional<QDir> workingFolder()
{
    std::error_code error;
    const QByteArray name = QByteArray::fromStdString(std::filesystem::current_path(error).native());
    return error || !survivesDecoding(name) ? std::nullopt : std::optional(QDir(QFile::decodeName(name)));
}

QString dataFolder()
{
    requireUtf8("XDG_DATA_HOME", qgetenv("XDG_DATA_HOME"));
    if (!folderInVariable("XDG_DATA_HOME"))
        requireUtf8("HOME", qgetenv("HOME"));
    return QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) + "/twenty48";
}

// `QStandardPaths` would take a relative XDG_CACHE_HOME, and would change a name that is not UTF-8.
std::filesystem::path cacheHome()
{
    if (const auto cache = folderInVariable("XDG_CACHE_HOME"))
        return *cache;
    return folderInVariable("HOME").value_or(QDir::home().filesystemPath()) / ".cache";
}

std::filesystem::path programFolder()
{
    std::error_code error;
    const std::filesystem::path program = std::filesystem::read_symlink("/proc/self/exe", error);
    return error ? QDir(QCoreApplication::applicationDirPath()).filesystemPath() : program.parent_path();
}

QString canonicalName(const QString& folder)
{
    const QString canonical = QDir(folder).canonicalPath();
    return canonical.isEmpty() ? folder : canonical;
}

QString runtimeFolder()
{
    return QStandardPaths::writableLocation(QStandardPaths::RuntimeLocation);
}

} // namespace twenty48::app::platform
