#include "app/platform/windows/win32.h"

#include <QDir>

#include <system_error>

namespace twenty48::app::platform {
namespace {

class WindowsErrors final : public std::error_category {
public:
    const char* name() const noexcept override { return "windows"; }
    std::string message(int code) const override { return qt_error_string(code).toStdString(); }

    std::error_condition default_error_condition(int code) const noexcept override
    {
        if (code == ERROR_DISK_FULL || code == ERROR_HANDLE_DISK_FULL)
            return std::errc::no_space_on_device;
        return {code, *this};
    }
};

} // namespace

std::wstring nativePath(const QString& path)
{
    return QDir::toNativeSeparators(path).toStdWString();
}

OwnedHandle openShared(const QString& path, DWORD access)
{
    DWORD error = ERROR_SUCCESS;
    HANDLE handle = nullptr;
    {
        const std::wstring name = nativePath(path);
        handle = CreateFileW(name.c_str(), access, FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE, nullptr,
                             OPEN_EXISTING, FILE_FLAG_BACKUP_SEMANTICS, nullptr);
        error = GetLastError();
    }
    SetLastError(error); // Freeing the name may have changed it.
    return OwnedHandle(handle == INVALID_HANDLE_VALUE ? nullptr : handle);
}

void throwWindowsError(DWORD code)
{
    static const WindowsErrors category;
    throw std::system_error(static_cast<int>(code), category);
}

} // namespace twenty48::app::platform
