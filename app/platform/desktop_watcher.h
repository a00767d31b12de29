#pragma once

#include <QObject>

#include <optional>

namespace twenty48::app::platform {

/// What the user has set for all programs.
struct DesktopSettings {
    /// Each is 0xRRGGBB.
    struct Colours {
        quint32 page = 0;
        quint32 text = 0;
        quint32 highlight = 0;

        bool operator==(const Colours&) const = default;
    };

    bool dark = false;
    bool highContrast = false;
    bool reducedMotion = false;
    /// Content follows the fingers on a touchpad.
    bool naturalScrolling = false;
    /// Those of a contrast theme, on a desktop that tells them.
    std::optional<Colours> contrastColours = {};

    bool operator==(const DesktopSettings&) const = default;
};

/// Follows the desktop's settings.
class DesktopWatcher : public QObject {
    Q_OBJECT

public:
    /// Never waits for an answer. `assumed` holds wherever the desktop has none.
    void start(const DesktopSettings& assumed);

signals:
    /// Once when the desktop has answered or failed to, and then for each change.
    void changed(const twenty48::app::platform::DesktopSettings& settings);
};

} // namespace twenty48::app::platform
