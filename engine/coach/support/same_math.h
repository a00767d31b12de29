#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>
#include <cstdint>
#include <numbers>

/// Each system's `std::exp` and `std::log` has its own last bit. These use only arithmetic that IEEE 754 fixes, so that
/// advice and reviews are the same everywhere.
namespace twenty48::coach::sameMath {

/// Good to about 1 part in 10^13. Powers beyond 700 either way are taken as that.
inline double exp(double power)
{
    // The series, highest term first, for what is left once whole doublings are taken out.
    static constexpr auto series = [] {
        std::array<double, 12> terms{};
        terms.back() = 1;
        for (std::size_t order = 1; order < terms.size(); ++order)
            terms[terms.size() - 1 - order] = terms[terms.size() - order] / static_cast<double>(order);
        return terms;
    }();
    constexpr int exponentBias = 1023;
    power = std::clamp(power, -700.0, 700.0);
    const int biased = static_cast<int>(power * std::numbers::log2e + (exponentBias + 0.5));
    const double rest = power - (biased - exponentBias) * std::numbers::ln2;
    double sum = 0;
    for (const double term : series)
        sum = sum * rest + term;
    return sum * std::bit_cast<double>(static_cast<std::uint64_t>(biased) << 52);
}

/// Of a number above 0.
inline double log(double number)
{
    int doublings = 0;
    double near1 = std::frexp(number, &doublings);
    if (near1 < std::numbers::sqrt2 / 2) {
        near1 *= 2;
        --doublings;
    }
    // Twice the inverse hyperbolic tangent of this ratio.
    const double ratio = (near1 - 1) / (near1 + 1);
    double sum = 0;
    for (int order = 21; order > 0; order -= 2)
        sum = sum * ratio * ratio + 2.0 / order;
    return sum * ratio + doublings * std::numbers::ln2;
}

inline double chanceOfLogOdds(double logOdds)
{
    return 1 / (1 + exp(-logOdds));
}

inline double tanh(double number)
{
    return 2 * chanceOfLogOdds(2 * number) - 1;
}

} // namespace twenty48::coach::sameMath
