#pragma once

namespace twenty48::app::platform {

/// Lets threads start though the process has few addresses to spare. Call it before there is a second thread.
void fitHeapToLimits();

} // namespace twenty48::app::platform
