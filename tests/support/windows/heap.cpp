#include "tests/support/heap.h"

#include <bit>

#include <malloc.h>
#include <windows.h>

namespace twenty48::testing {

qint64 heapBytes()
{
    const auto heap = std::bit_cast<HANDLE>(_get_heap_handle());
    qint64 total = 0;
    HeapLock(heap);
    for (PROCESS_HEAP_ENTRY block{}; HeapWalk(heap, &block);)
        total += (block.wFlags & PROCESS_HEAP_ENTRY_BUSY) != 0 ? block.cbData : 0;
    HeapUnlock(heap);
    if (total == 0)
        qFatal("cannot walk the heap");
    return total;
}

} // namespace twenty48::testing
