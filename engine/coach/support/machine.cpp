#include "engine/coach/support/machine.h"

#include <algorithm>
#include <atomic>
#include <exception>
#include <new>
#include <thread>
#include <vector>

#ifndef _WIN32
#include <cerrno>
#include <csignal>
#include <pthread.h>
#include <sched.h>
#include <sys/mman.h>
#include <unistd.h>
#else
#include <windows.h>
#endif

namespace twenty48::coach {
namespace {

/// A batch thread keeps its fair share of the processor, but never cuts in on a thread that answers input.
void giveWay()
{
#ifdef __linux__
    const sched_param unused{};
    pthread_setschedparam(pthread_self(), SCHED_BATCH, &unused);
#endif
}

} // namespace

unsigned coreCount()
{
    return std::max(std::thread::hardware_concurrency(), 1U);
}

#ifndef _WIN32

double memoryBytes()
{
    return static_cast<double>(sysconf(_SC_PHYS_PAGES)) * static_cast<double>(sysconf(_SC_PAGESIZE));
}

ProcessId thisProcess()
{
    return static_cast<ProcessId>(getpid());
}

bool isRunning(ProcessId process)
{
    return kill(static_cast<pid_t>(process), 0) == 0 || errno != ESRCH;
}

#else

double memoryBytes()
{
    MEMORYSTATUSEX status{};
    status.dwLength = sizeof status;
    GlobalMemoryStatusEx(&status);
    return static_cast<double>(status.ullTotalPhys);
}

ProcessId thisProcess()
{
    return static_cast<ProcessId>(GetCurrentProcessId());
}

bool isRunning(ProcessId process)
{
    HANDLE handle = OpenProcess(SYNCHRONIZE, FALSE, static_cast<DWORD>(process));
    if (handle == nullptr)
        return GetLastError() != ERROR_INVALID_PARAMETER;
    const bool runs = WaitForSingleObject(handle, 0) == WAIT_TIMEOUT;
    CloseHandle(handle);
    return runs;
}

#endif

void parallelFor(std::size_t count, unsigned threads, const std::function<void(std::size_t index)>& work)
{
    for (std::size_t index = 0; threads == 0 && index < count; ++index)
        work(index);

    std::atomic<std::size_t> next = 0;
    std::atomic_flag failed;
    std::exception_ptr failure;
    const auto takeWork = [&] {
        giveWay();
        try {
            for (std::size_t index = next++; index < count && !failed.test(); index = next++)
                work(index);
        } catch (...) {
            if (!failed.test_and_set())
                failure = std::current_exception();
        }
    };
    std::vector<std::jthread> workers(std::min<std::size_t>(threads, count));
    for (std::jthread& worker : workers)
        worker = std::jthread(takeWork);
    workers.clear();
    if (failure)
        std::rethrow_exception(failure);
}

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
