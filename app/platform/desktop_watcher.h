#pragma once

#include <QObject>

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
