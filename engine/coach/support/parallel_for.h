#pragma once

#include <cstddef>
#include <functional>

namespace twenty48::coach {

/// At least 1.
unsigned coreCount();

/// Calls `work` once with each index below `count`, on up to `threads` new threads that give way to a window's,
/// and waits for them. If a call throws, no more are started and the exception is thrown here.
void parallelFor(std::size_t count, unsigned threads, const std::function<void(std::size_t index)>& work);

} // namespace twenty48::coach
