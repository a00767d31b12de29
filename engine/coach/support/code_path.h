#pragma once

#include <cstdint>

namespace twenty48::coach {

/// Hot loops are compiled twice from one source, and both forms give the same answers.
enum class CodePath : std::uint8_t {
    Portable,
    Tuned, ///< With AVX2, BMI2 and POPCNT.
};

#if defined(__x86_64__) && defined(__GNUC__)

inline CodePath fastestCodePath()
{
    const bool tuned =
        __builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi2") && __builtin_cpu_supports("popcnt");
    return tuned ? CodePath::Tuned : CodePath::Portable;
}

template <class Work>
[[gnu::target("avx2,bmi,bmi2,popcnt"), gnu::flatten]] auto runTuned(const Work& work)
{
    return work();
}

#else

inline CodePath fastestCodePath()
{
    return CodePath::Portable;
}

template <class Work>
auto runTuned(const Work& work)
{
    return work();
}

#endif

/// Calls `work`, which is compiled for each path along with all the inline code that it calls.
template <class Work>
auto runOn(CodePath path, const Work& work)
{
    return path == CodePath::Tuned ? runTuned(work) : work();
}

inline void prefetch([[maybe_unused]] const void* address)
{
#ifdef __GNUC__
    __builtin_prefetch(address);
#endif
}

} // namespace twenty48::coach
