#pragma once

#include <QString>

#include <memory>
#include <string>

#include <windows.h>

/// What the sources of this folder share.
namespace twenty48::app::platform {

struct HandleCloser {
    void operator()(HANDLE handle) const { CloseHandle(handle); }
};
/// Null if it could not be had.
using OwnedHandle = std::unique_ptr<void, HandleCloser>;

std::wstring nativePath(const QString& path);

/// Opens a file or a folder, and leaves others free to write, rename and delete it. `GetLastError` tells why not.
OwnedHandle openShared(const QString& path, DWORD access);

/// A `std::system_error` whose text is UTF-8, in any language of Windows.
[[noreturn]] void throwWindowsError(DWORD code = GetLastError());

} // namespace twenty48::app::platform
