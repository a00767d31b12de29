#include "tests/benchmarks/coach/measure.h"

#include <windows.h>

#include <psapi.h>

namespace twenty48::coach::bench {
namespace {

double secondsUsed(decltype(GetProcessTimes)* ask, HANDLE user)
{
    FILETIME unused{};
    FILETIME inKernel{};
    FILETIME inProgram{};
    ask(user, &unused, &unused, &inKernel, &inProgram);
    const auto secondsIn = [](FILETIME time) { return (time.dwHighDateTime * 0x1p32 + time.dwLowDateTime) / 1e7; };
    return secondsIn(inKernel) + secondsIn(inProgram);
}

} // namespace

double threadSeconds()
{
    return secondsUsed(GetThreadTimes, GetCurrentThread());
}

double processSeconds()
{
    return secondsUsed(GetProcessTimes, GetCurrentProcess());
}

double peakMegabytes()
{
    PROCESS_MEMORY_COUNTERS memory{};
    GetProcessMemoryInfo(GetCurrentProcess(), &memory, sizeof memory);
    return static_cast<double>(memory.PeakWorkingSetSize) / 1e6;
}

} // namespace twenty48::coach::bench
