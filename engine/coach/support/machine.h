#pragma once

#include <cstddef>
#include <cstdint>
#include <cstdlib>
#include <functional>
#include <memory>

/// How the coach gets the most from the machine: its cores, its instruction set and its huge pages.
namespace twenty48::coach {

/// At least 1.
unsigned coreCount();
/// All that the machine has.
double memoryBytes();

enum class ProcessId : std::uint32_t {};

ProcessId thisProcess();
bool isRunning(ProcessId process);

/// Calls `work` once with each index below `count`, on up to `threads` new threads that give way to a window's,
/// and waits for them. If a call throws, no more are started and the exception is thrown here. With 0 `threads`
/// the caller does it all, for work that is too small to repay starting one.
void parallelFor(std::size_t count, unsigned threads, const std::function<void(std::size_t index)>& work);

/// Hot loops are compiled twice from one source, and both forms give the same answers.
enum class CodePath : std::uint8_t {
    Portable,
    Tuned, ///< With AVX2, BMI2 and POPCNT.
};

inline CodePath fastestCodePath()
{
#ifdef __x86_64__
    if (__builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi2") && __builtin_cpu_supports("popcnt"))
        return CodePath::Tuned;
#endif
    return CodePath::Portable;
}

template <class Work>
#ifdef __x86_64__
[[gnu::target("avx2,bmi,bmi2,popcnt"), gnu::flatten]]
#endif
auto runTuned(const Work& work)
{
    return work();
}

/// Calls `work`, which is compiled for each path along with all the inline code that it calls.
template <class Work>
auto runOn(CodePath path, const Work& work)
{
    return path == CodePath::Tuned ? runTuned(work) : work();
}

/// Zeroed memory, in huge pages where the system has them. Throws `std::bad_alloc`.
void* allocateLarge(std::size_t bytes);

/// A zeroed table that is read at random, where small pages would cost a TLB miss on most reads.
template <class T>
class LargeArray {
public:
    explicit LargeArray(std::size_t size) : m_items(static_cast<T*>(allocateLarge(size * sizeof(T)))), m_size(size) {}

    std::size_t size() const { return m_size; }
    T& operator[](std::size_t index) { return m_items.get()[index]; }
    const T& operator[](std::size_t index) const { return m_items.get()[index]; }

private:
    struct Free {
        void operator()(T* items) const { std::free(items); }
    };

    std::unique_ptr<T, Free> m_items;
    std::size_t m_size;
};

} // namespace twenty48::coach
