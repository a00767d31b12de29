#include "engine/coach/support/parallel_for.h"

#include <algorithm>
#include <atomic>
#include <exception>
#include <thread>
#include <vector>

#ifdef __linux__
#include <pthread.h>
#include <sched.h>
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

void parallelFor(std::size_t count, unsigned threads, const std::function<void(std::size_t index)>& work)
{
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

} // namespace twenty48::coach
