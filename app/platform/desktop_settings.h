#pragma once

namespace twenty48::app::platform {

/// What the user has set for all programs.
struct DesktopSettings {
    bool dark = false;
    bool highContrast = false;
    bool reducedMotion = false;
    /// Content follows the fingers on a touchpad.
    bool naturalScrolling = false;

    bool operator==(const DesktopSettings&) const = default;
};

} // namespace twenty48::app::platform
