#include "app/platform/windows/broadcasts.h"

#include <bit>

namespace twenty48::app::platform {
namespace {

LRESULT CALLBACK passToListener(HWND window, UINT message, WPARAM first, LPARAM second)
{
    if (const auto* listener = std::bit_cast<const Broadcasts::Listener*>(GetWindowLongPtrW(window, GWLP_USERDATA)))
        (*listener)(message);
    // Someone who asks all of the game's windows to close means the ones that show.
    return message == WM_CLOSE ? 0 : DefWindowProcW(window, message, first, second);
}

} // namespace

Broadcasts::Broadcasts(Listener listener) : m_listener(std::move(listener))
{
    WNDCLASSW kind{};
    kind.lpfnWndProc = passToListener;
    kind.hInstance = GetModuleHandleW(nullptr);
    kind.lpszClassName = L"Twenty48Broadcasts";
    RegisterClassW(&kind); // Fails from the second time on, which does no harm.
    m_window = CreateWindowExW(WS_EX_TOOLWINDOW, kind.lpszClassName, nullptr, WS_POPUP, 0, 0, 0, 0, nullptr, nullptr,
                               kind.hInstance, nullptr);
    SetWindowLongPtrW(m_window, GWLP_USERDATA, std::bit_cast<LONG_PTR>(&m_listener));
}

Broadcasts::~Broadcasts()
{
    SetWindowLongPtrW(m_window, GWLP_USERDATA, 0);
    DestroyWindow(m_window);
}

} // namespace twenty48::app::platform
