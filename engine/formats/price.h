#pragma once

#include <cmath>
#include <string>

namespace twenty48::formats {

/// A move's price, 0 to 1, in percent and without the sign: "18", "2.4", "2", "0.3", "0.04". Both programs write
/// prices with it, so that they round alike.
inline std::string pricePercent(double share)
{
    const double percent = share * 100;
    const long step = percent < 1 ? 1 : percent < 10 ? 10 : 100;
    const long hundredths = std::lround(percent * 100 / static_cast<double>(step)) * step;
    std::string text = std::to_string(hundredths / 100);
    if (hundredths % 100 != 0)
        text += '.' + std::to_string(hundredths / 10 % 10);
    if (hundredths % 10 != 0)
        text += std::to_string(hundredths % 10);
    return text;
}

} // namespace twenty48::formats
