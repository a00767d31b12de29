#include "app/platform/paths.h"

#include "app/platform/windows/win32.h"

#include <QCoreApplication>
#include <QScopeGuard>
#include <QStandardPaths>

#include <span>

#include <shellapi.h>

namespace twenty48::app::platform {
namespace {

/// Qt ignores these variables, by which a portable launcher or a test moves the user's folders.
std::optional<QString> folderInVariable(const char* variable)
{
    const QString folder = QDir::cleanPath(qEnvironmentVariable(variable));
    return QDir::isAbsolutePath(folder) ? std::optional(folder) : std::nullopt;
}

} // namespace

// `argv` is in the system's code page, which may lack a name's letters.
QStringList commandLine(int /*argc*/, char** /*argv*/)
{
    int count = 0;
    wchar_t** words = CommandLineToArgvW(GetCommandLineW(), &count);
    if (!words)
        throw std::bad_alloc();
    const auto release = qScopeGuard([words] { LocalFree(static_cast<void*>(words)); });
    QStringList arguments;
    for (const wchar_t* word : std::span(words, count))
        arguments << QString::fromWCharArray(word);
    return arguments;
}

std::optional<QDir> workingFolder()
{
    return QDir::current();
}

QString dataFolder()
{
    if (const std::optional<QString> roaming = folderInVariable("APPDATA"))
        return *roaming + "/twenty48";
    // Qt names the folder after the application, and both programs are to share one.
    QCoreApplication::setApplicationName("twenty48");
    return QStandardPaths::writableLocation(QStandardPaths::AppDataLocation);
}

std::filesystem::path cacheHome()
{
    const QString local = QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation);
    return QDir(folderInVariable("LOCALAPPDATA").value_or(local)).filesystemPath();
}

std::filesystem::path programFolder()
{
    return QDir(QCoreApplication::applicationDirPath()).filesystemPath();
}

QString canonicalName(const QString& folder)
{
    // Qt's own canonical path keeps the case, the short names and the drive letter that it was given.
    constexpr DWORD longestPath = 32'768;
    std::wstring name(longestPath, L'\0');
    const OwnedHandle opened = openShared(folder, FILE_READ_ATTRIBUTES);
    const DWORD length = opened ? GetFinalPathNameByHandleW(opened.get(), name.data(), longestPath, 0) : 0;
    return (length > 0 && length < longestPath ? QString::fromWCharArray(name.data(), length) : folder).toCaseFolded();
}

// Qt's own `RuntimeLocation` is the top of the user's profile here.
QString runtimeFolder()
{
    return QStandardPaths::writableLocation(QStandardPaths::TempLocation);
}

} // namespace twenty48::app::platform
