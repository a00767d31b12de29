#include "tests/benchmarks/coach/measure.h"

#include <ctime>

#include <sys/resource.h>

namespace twenty48::coach::bench {
namespace {

double secondsOn(clockid_t clock)
{
    timespec time{};
    clock_gettime(clock, &time);
    return static_cast<double>(time.tv_sec) + static_cast<double>(time.tv_nsec) / 1e9;
}

} // namespace

double threadSeconds()
{
    return secondsOn(CLOCK_THREAD_CPUTIME_ID);
}

double processSeconds()
{
    return secondsOn(CLOCK_PROCESS_CPUTIME_ID);
}

double peakMegabytes()
{
    rusage usage{};
    getrusage(RUSAGE_SELF, &usage);
    return static_cast<double>(usage.ru_maxrss) * 1024 / 1e6;
}

} // namespace twenty48::coach::bench
