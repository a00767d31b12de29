#pragma once

#include <QtGlobal>

namespace twenty48::testing {

/// What the whole process has allocated and not freed.
qint64 heapBytes();

} // namespace twenty48::testing
