#pragma once

#include "engine/setup.h"

#include <chrono>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

/// Single values, spelled the same in records, options and reports. A parser gives nothing for any other text.
namespace twenty48::formats {

std::optional<std::uint64_t> parseNumber(std::string_view digits);
/// A face value, or 0.
std::optional<Tile> parseTile(std::string_view digits);

/// "4x5", rows first, or "4" for a square. Each side is 2 to 8.
std::optional<Size> parseSize(std::string_view text);
std::string sizeText(Size size);

/// "2048-12-31".
std::optional<std::chrono::sys_days> parseDay(std::string_view text);
std::string dayText(std::chrono::sys_days day);

/// "2048-12-31T23:59:59Z".
std::optional<std::chrono::sys_seconds> parseMoment(std::string_view text);
std::string momentText(std::chrono::sys_seconds moment);

/// "sum" or "flat".
std::optional<Scoring> parseScoring(std::string_view name);
std::string_view scoringText(Scoring scoring);

/// "dealt", "typed", "branch" or "foreign".
std::optional<Origin> parseOrigin(std::string_view name);
std::string_view originText(Origin origin);

/// A move's price, 0 to 1, in percent and without the sign: "18", "2.4", "2", "0.3", "0.04". Both programs write
/// prices with it, so that they round alike.
std::string pricePercent(double share);

/// A player's UTF-8 text, made short enough to quote in a one-line message.
std::string clipped(std::string_view text);

} // namespace twenty48::formats
