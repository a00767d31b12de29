#pragma once

#include <map>
#include <optional>
#include <vector>

namespace twenty48::app::platform {

/// The keyboard layouts that the user can switch between.
struct Keyboard {
    /// What a key types. Zero for a dead key, or for nothing.
    struct Key {
        char32_t plain = 0;
        char32_t shifted = 0;
    };
    /// By the PC keyboard's own numbers for its keys, in which W is 0x11.
    using Layout = std::map<int, Key>;

    /// Empty if the system does not tell.
    std::vector<Layout> layouts;
    /// Which of them is in use, if the system tells.
    std::optional<std::size_t> active;
    /// How much higher `QKeyEvent::nativeScanCode` is than the PC keyboard's number.
    int scanCodeOffset = 0;
};

/// Asks the window system, and waits for its answer.
Keyboard readKeyboard();

} // namespace twenty48::app::platform
