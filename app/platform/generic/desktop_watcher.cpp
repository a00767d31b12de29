#include "app/platform/desktop_watcher.h"

namespace twenty48::app::platform {

void DesktopWatcher::start(const DesktopSettings& assumed)
{
    emit changed(assumed);
}

} // namespace twenty48::app::platform
