#include "app/platform/heap.h"

namespace twenty48::app::platform {

void fitHeapToLimits() {}

} // namespace twenty48::app::platform
