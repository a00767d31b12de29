#include "app/platform/keyboard.h"

#include <array>

#include <windows.h>

namespace twenty48::app::platform {
namespace {

char32_t characterAt(UINT scanCode, bool shifted, HKL layout)
{
    // Or asking about a dead key would put its accent on the next letter that is typed.
    constexpr UINT keepKeyboardState = 1 << 2;
    constexpr BYTE held = 0x80;
    std::array<BYTE, 256> keys{};
    keys[VK_SHIFT] = shifted ? held : 0;
    std::array<wchar_t, 4> typed{};
    const int count = ToUnicodeEx(MapVirtualKeyExW(scanCode, MAPVK_VSC_TO_VK, layout), scanCode, keys.data(),
                                  typed.data(), static_cast<int>(typed.size()), keepKeyboardState, layout);
    return count == 1 ? typed[0] : 0;
}

} // namespace

Keyboard readKeyboard()
{
    // From 1 to the slash: the four rows that type.
    constexpr int firstKey = 0x02;
    constexpr int lastKey = 0x35;
    HKL active = GetKeyboardLayout(0);
    Keyboard::Layout keys;
    for (int key = firstKey; key <= lastKey; ++key)
        keys[key] = {characterAt(key, false, active), characterAt(key, true, active)};
    return {.layouts = {keys}, .active = 0, .scanCodeOffset = 0};
}

} // namespace twenty48::app::platform
