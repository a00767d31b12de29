#include "engine/formats/values.h"

#include "engine/formats/text.h"

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>
#include <span>

namespace twenty48::formats {
namespace {

constexpr std::array<std::string_view, 2> scoringNames{"sum", "flat"};
constexpr std::array<std::string_view, 4> originNames{"dealt", "typed", "branch", "foreign"};

template <typename Enum>
std::optional<Enum> enumNamed(std::span<const std::string_view> names, std::string_view name)
{
    const auto found = std::ranges::find(names, name);
    return found == names.end() ? std::nullopt : std::optional(static_cast<Enum>(found - names.begin()));
}

/// In `shape`, 0 stands for any digit.
bool hasShape(std::string_view text, std::string_view shape)
{
    return std::ranges::equal(text, shape,
                              [](char found, char wanted) { return wanted == '0' ? isDigit(found) : found == wanted; });
}

unsigned digitsAt(std::string_view text, std::size_t start, std::size_t count)
{
    return static_cast<unsigned>(parseNumber(text.substr(start, count)).value_or(0));
}

std::string zeroPadded(std::int64_t number, std::size_t width)
{
    const std::string digits = std::to_string(number);
    return std::string(width - std::min(width, digits.size()), '0') + digits;
}

} // namespace

std::optional<std::uint64_t> parseNumber(std::string_view digits)
{
    std::uint64_t value = 0;
    const char* const first = digits.data();
    const char* const last = first + digits.size();
    const std::from_chars_result result = std::from_chars(first, last, value);
    return result.ec == std::errc() && result.ptr == last ? std::optional(value) : std::nullopt;
}

std::optional<Tile> parseTile(std::string_view digits)
{
    const std::optional<std::uint64_t> value = parseNumber(digits);
    return value ? Tile::fromValue(*value) : std::nullopt;
}

std::optional<Size> parseSize(std::string_view text)
{
    if (!hasShape(text, "0") && !hasShape(text, "0x0") && !hasShape(text, "0X0") && !hasShape(text, "0×0"))
        return std::nullopt;
    const Size size{text.front() - '0', text.back() - '0'};
    return size.isValid() ? std::optional(size) : std::nullopt;
}

std::string sizeText(Size size)
{
    return std::to_string(size.rows) + 'x' + std::to_string(size.cols);
}

std::optional<std::chrono::sys_days> parseDay(std::string_view text)
{
    if (!hasShape(text, "0000-00-00"))
        return std::nullopt;
    const std::chrono::year_month_day date(std::chrono::year(static_cast<int>(digitsAt(text, 0, 4))),
                                           std::chrono::month(digitsAt(text, 5, 2)),
                                           std::chrono::day(digitsAt(text, 8, 2)));
    return date.ok() ? std::optional(std::chrono::sys_days(date)) : std::nullopt;
}

std::string dayText(std::chrono::sys_days day)
{
    const std::chrono::year_month_day date(day);
    return zeroPadded(static_cast<int>(date.year()), 4) + '-' + zeroPadded(static_cast<unsigned>(date.month()), 2) +
           '-' + zeroPadded(static_cast<unsigned>(date.day()), 2);
}

std::optional<std::chrono::sys_seconds> parseMoment(std::string_view text)
{
    if (!hasShape(text, "0000-00-00T00:00:00Z"))
        return std::nullopt;
    const std::optional<std::chrono::sys_days> day = parseDay(text.substr(0, 10));
    const std::chrono::hours hours(digitsAt(text, 11, 2));
    const std::chrono::minutes minutes(digitsAt(text, 14, 2));
    const std::chrono::seconds seconds(digitsAt(text, 17, 2));
    if (!day || hours.count() > 23 || minutes.count() > 59 || seconds.count() > 59)
        return std::nullopt;
    return *day + hours + minutes + seconds;
}

std::string momentText(std::chrono::sys_seconds moment)
{
    const auto day = std::chrono::floor<std::chrono::days>(moment);
    const std::chrono::hh_mm_ss time(moment - day);
    return dayText(day) + 'T' + zeroPadded(time.hours().count(), 2) + ':' + zeroPadded(time.minutes().count(), 2) +
           ':' + zeroPadded(time.seconds().count(), 2) + 'Z';
}

std::optional<Scoring> parseScoring(std::string_view name)
{
    return enumNamed<Scoring>(scoringNames, name);
}

std::string_view scoringText(Scoring scoring)
{
    return scoringNames[static_cast<std::size_t>(scoring)];
}

std::optional<Origin> parseOrigin(std::string_view name)
{
    return enumNamed<Origin>(originNames, name);
}

std::string_view originText(Origin origin)
{
    return originNames[static_cast<std::size_t>(origin)];
}

std::string pricePercent(double share)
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

std::string clipped(std::string_view text)
{
    constexpr std::size_t maxBytes = 32;
    std::size_t length = std::min(text.size(), maxBytes);
    while (length > 0 && length < text.size() && isContinuationByte(text[length]))
        --length;
    std::string shown(text.substr(0, length));
    std::ranges::replace_if(shown, [](unsigned char byte) { return byte < ' '; }, ' ');
    return length < text.size() ? shown + "..." : shown;
}

} // namespace twenty48::formats
