#include "app/platform/heap.h"

#include <sys/resource.h>

#ifdef __GLIBC__
#include <malloc.h>
#endif

namespace twenty48::app::platform {

void fitHeapToLimits()
{
#ifdef __GLIBC__
    // glibc reserves 64 MiB of addresses for each thread's heap, which under `ulimit -v` leaves none for the next.
    if (rlimit limit{}; getrlimit(RLIMIT_AS, &limit) == 0 && limit.rlim_cur != RLIM_INFINITY)
        mallopt(M_ARENA_MAX, 1);
#endif
}

} // namespace twenty48::app::platform
