#include "engine/formats/board_cells.h"

#include "engine/formats/text.h"
#include "engine/formats/values.h"

#include <algorithm>
#include <array>
#include <bit>
#include <cerrno>
#include <cmath>
#include <cstdlib>

namespace twenty48::formats {
namespace {

bool isEmptySign(std::string_view word)
{
    constexpr std::array<std::string_view, 4> names{"null", "none", "nil", "empty"};
    const auto isRunOf = [&](std::string_view signs) { return word.find_first_not_of(signs) == word.npos; };
    // Markdown escapes these signs with a backslash.
    return isRunOf(".") || isRunOf("-\\") || isRunOf("_\\") || isRunOf("*\\") || isAnyWordOf(word, names);
}

/// Nothing unless all of `word` is a decimal number that starts with a digit or a minus and a digit; -1 if it is out of
/// range. libc++ has no `from_chars` for doubles, and `strtod` follows the locale, so it is never shown the point.
std::optional<double> decimalIn(std::string_view word)
{
    const auto take = [&](std::string_view signs) {
        const bool isThere = !word.empty() && isOneOf(word.front(), signs);
        word.remove_prefix(isThere ? 1 : 0);
        return isThere;
    };
    const auto takeDigits = [&] {
        const std::string_view digits = word.substr(0, std::ranges::find_if_not(word, isDigit) - word.begin());
        word.remove_prefix(digits.size());
        return digits;
    };
    const double sign = take("-") ? -1 : 1;
    const std::string_view whole = takeDigits();
    const std::string_view fraction = take(".") ? takeDigits() : "";
    const bool hasPower = take("eE");
    const bool isPowerNegative = hasPower && !take("+") && take("-");
    const std::string_view power = hasPower ? takeDigits() : "0";
    if (whole.empty() || power.empty() || !word.empty())
        return std::nullopt;
    if (const std::optional<std::uint64_t> plain = parseNumber(whole); plain && fraction.empty() && !hasPower)
        return sign * static_cast<double>(*plain);

    constexpr std::uint64_t beyondAnyDouble = 1'000'000'000'000;
    const auto size =
        static_cast<std::int64_t>(std::min(parseNumber(power).value_or(beyondAnyDouble), beyondAnyDouble));
    const std::string pointless = std::string(whole).append(fraction) + 'e' +
                                  std::to_string((isPowerNegative ? -size : size) - std::ssize(fraction));
    errno = 0;
    const double number = std::strtod(pointless.c_str(), nullptr);
    return errno == ERANGE ? -1 : sign * number;
}

/// Nothing unless `word` is a number. Numeric programs print 2 as "2.", "2.0" or "2.00e+00".
std::optional<BoardToken> plainNumber(std::string_view word)
{
    const std::optional<double> decimal = decimalIn(word);
    if (!decimal)
        return std::nullopt;
    const double number = *decimal;
    BoardToken cell{BoardToken::Kind::Cell, word};
    if (number < 0 || number > std::ldexp(1.0, Tile::maxRank) || number != std::floor(number))
        return cell;
    cell.tile = isDigits(word) ? parseTile(word) : Tile::fromValue(static_cast<std::uint64_t>(number));
    if (number <= Tile::maxRank)
        cell.asExponent = Tile::fromRank(static_cast<int>(number));
    return cell;
}

struct ShortNumber {
    /// 0 if it is no tile.
    std::uint64_t rank = 0;
    bool rounded = false;
};

/// "16K" as the window draws it, "65k" in round thousands, or "2^14".
std::optional<ShortNumber> shortenedNumber(std::string_view word)
{
    if (word.starts_with("2^") && isDigits(word.substr(2)))
        return ShortNumber{parseNumber(word.substr(2)).value_or(0)};
    const std::size_t unit = word.empty() ? word.npos : std::string_view("KMGTPE").find(upperCase(word.back()));
    const std::optional<std::uint64_t> count = parseNumber(word.substr(0, word.size() - 1));
    if (unit == word.npos || !count)
        return std::nullopt;
    if (std::has_single_bit(*count))
        return ShortNumber{std::countr_zero(*count) + 10 * (unit + 1)};
    for (std::uint64_t rank = 15; rank < 20 && unit == 0; ++rank) {
        const std::uint64_t value = std::uint64_t{1} << rank;
        if (*count == value / 1000 || *count == (value + 500) / 1000)
            return ShortNumber{rank, true};
    }
    return ShortNumber();
}

} // namespace

BoardToken emptyCell(std::string_view source)
{
    return {BoardToken::Kind::Cell, source, Tile(), Tile()};
}

/// Games mark the new tile, and pad cells; writers stress a tile.
std::optional<BoardToken> cellOf(std::string_view word)
{
    if (isEmptySign(word))
        return emptyCell(word);
    const std::string_view bare = withoutAny(word, "*_<>+\\", "*_<>!?\\");
    std::optional<BoardToken> cell = plainNumber(bare);
    if (const std::optional<ShortNumber> number = cell ? std::nullopt : shortenedNumber(bare)) {
        cell.emplace().kind = BoardToken::Kind::Cell;
        cell->rounded = number->rounded;
        if (number->rank >= 1 && number->rank <= Tile::maxRank)
            cell->tile = Tile::fromRank(static_cast<int>(number->rank));
    }
    if (cell)
        cell->source = word;
    return cell;
}

} // namespace twenty48::formats
