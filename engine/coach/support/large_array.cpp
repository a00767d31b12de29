#include "engine/coach/support/large_array.h"

#include <algorithm>
#include <new>

#ifdef __linux__
#include <sys/mman.h>
#endif

namespace twenty48::coach {

void* allocateLarge(std::size_t bytes)
{
    void* memory = std::calloc(std::max<std::size_t>(bytes, 1), 1);
    if (memory == nullptr)
        throw std::bad_alloc();
#ifdef __linux__
    constexpr std::size_t hugePage = 2 << 20;
    void* aligned = memory;
    // Only a hint: the table works the same if it is refused.
    if (std::align(hugePage, hugePage, aligned, bytes) != nullptr)
        madvise(aligned, bytes / hugePage * hugePage, MADV_HUGEPAGE);
#endif
    return memory;
}

} // namespace twenty48::coach
