#include "tests/benchmarks/coach/measure.h"

#include <chrono>
#include <cstdio>
#include <stdexcept>

namespace twenty48::coach::bench {

Settings::Settings(std::span<const std::string> arguments, const std::string& allowed)
{
    for (const std::string& argument : arguments) {
        const std::size_t equals = argument.find('=');
        const std::string name = argument.substr(0, equals);
        if (equals == std::string::npos || (" weights " + allowed + " ").find(" " + name + " ") == std::string::npos)
            throw std::invalid_argument("unknown setting " + argument);
        m_values[name] = argument.substr(equals + 1);
    }
}

std::string Settings::text(const std::string& name, const std::string& fallback) const
{
    return m_values.contains(name) ? m_values.at(name) : fallback;
}

double Settings::number(const std::string& name, double fallback) const
{
    if (!m_values.contains(name))
        return fallback;
    char* end = nullptr;
    const double value = std::strtod(m_values.at(name).c_str(), &end);
    if (*end != '\0' || !(value >= 0))
        throw std::invalid_argument(name + " must be a number, 0 or more");
    return value;
}

std::size_t Settings::count(const std::string& name, std::size_t fallback) const
{
    return static_cast<std::size_t>(number(name, static_cast<double>(fallback)));
}

Level Settings::level() const
{
    if (const std::optional<Level> named = levelNamed(text("level", "normal")))
        return *named;
    throw std::invalid_argument("level must be fast, normal or deep");
}

Size Settings::size() const
{
    const std::string sides = text("size", "4");
    if (sides.size() == 1 || (sides.size() == 3 && sides[1] == 'x')) {
        if (const Size size{sides.front() - '0', sides.back() - '0'}; size.isValid())
            return size;
    }
    throw std::invalid_argument("size must be N or RxC, with sides from 2 to 8");
}

std::filesystem::path Settings::weights() const
{
    return text("weights", TWENTY48_WEIGHTS_DIR);
}

std::filesystem::path Settings::cache() const
{
    return text("cache", TWENTY48_BENCH_CACHE_DIR);
}

double wallSeconds()
{
    return std::chrono::duration<double>(std::chrono::steady_clock::now().time_since_epoch()).count();
}

std::string withInterval(Estimate estimate, double scale, int decimals)
{
    std::array<char, 100> text{};
    std::snprintf(text.data(), text.size(), "%.*f (%.*f to %.*f)", decimals, estimate.value * scale, decimals,
                  estimate.low * scale, decimals, estimate.high * scale);
    return text.data();
}

std::string Share::text(int decimals) const
{
    return total == 0 ? "none" : withInterval(shareOf(count, total), 100, decimals) + "% of " + std::to_string(total);
}

void requireWeights(const Coach& coach)
{
    if (!coach.weightsFault().empty())
        throw std::runtime_error(coach.weightsFault());
}

} // namespace twenty48::coach::bench
