#pragma once

#include "app/platform/desktop_settings.h"

#include <QObject>

namespace twenty48::app::platform {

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
