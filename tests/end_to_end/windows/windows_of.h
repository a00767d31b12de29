#pragma once

#include <QProcess>
#include <QString>

#include <array>
#include <bit>

#include <windows.h>

namespace twenty48::testing {

/// The process's top-level windows, seen and unseen.
inline QList<HWND> windowsOf(const QProcess& process)
{
    QList<HWND> all;
    const auto add = [](HWND window, LPARAM list) -> BOOL {
        std::bit_cast<QList<HWND>*>(list)->append(window);
        return TRUE;
    };
    EnumWindows(add, std::bit_cast<LPARAM>(&all));
    all.removeIf([&](HWND window) {
        DWORD owner = 0;
        GetWindowThreadProcessId(window, &owner);
        return owner != process.processId();
    });
    return all;
}

inline QString textOf(HWND window)
{
    std::array<wchar_t, 4096> text{};
    SendMessageW(window, WM_GETTEXT, text.size(), std::bit_cast<LPARAM>(text.data()));
    return QString::fromWCharArray(text.data());
}

/// Null until it shows.
inline HWND shownWindowOf(const QProcess& process)
{
    for (HWND window : windowsOf(process)) {
        if (IsWindowVisible(window) && textOf(window) == "Twenty48")
            return window;
    }
    return nullptr;
}

} // namespace twenty48::testing
