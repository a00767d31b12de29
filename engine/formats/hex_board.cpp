#include "engine/formats/readers.h"

#include <algorithm>

namespace twenty48::formats {
namespace {

constexpr std::string_view hexDigits = "0123456789ABCDEF";

std::size_t hexValue(char digit)
{
    return hexDigits.find(upperCase(digit));
}

/// The word after "/p/" in a position link.
std::optional<std::string_view> hexCodeInLink(std::string_view text)
{
    constexpr std::string_view marker = "/p/";
    const std::size_t at = text.find(marker);
    if (at == std::string_view::npos)
        return std::nullopt;
    const std::string_view rest = text.substr(at + marker.size());
    return std::string_view(rest.begin(), std::ranges::find_if_not(rest, isLetterOrDigit));
}

/// A last line of one word that is, or nearly is, a code.
std::optional<std::string_view> bareHexCode(std::string_view text)
{
    constexpr std::size_t fewestDigits = 12;
    constexpr std::string_view wrapping = " \t\n\"'`";
    text = text.substr(0, text.find_last_not_of(wrapping) + 1);
    std::string_view line = text.substr(text.rfind('\n') + 1);
    line.remove_prefix(std::min(line.find_first_not_of(wrapping), line.size()));
    if (line.starts_with("0x") || line.starts_with("0X"))
        line.remove_prefix(2);
    const auto digits = std::ranges::count_if(line, [](char digit) { return hexValue(digit) < hexDigits.size(); });
    if (static_cast<std::size_t>(digits) < fewestDigits || !std::ranges::all_of(line, isLetterOrDigit))
        return std::nullopt;
    return line;
}

} // namespace

std::optional<Board> readHexBoard(const Text& text)
{
    std::optional<std::string_view> code = hexCodeInLink(text.all());
    if (!code)
        code = bareHexCode(text.all());
    if (!code)
        return std::nullopt;
    Board board;
    if (code->size() != board.tiles().size()) {
        throw text.fault(*code, Phrase("Input", "a hex board code has 16 digits, but this one has %1"),
                         {std::to_string(code->size())});
    }
    for (std::size_t index = 0; index < code->size(); ++index) {
        const std::size_t rank = hexValue((*code)[index]);
        if (rank >= hexDigits.size())
            throw text.expected(code->substr(index, 1), "0-9 a-f");
        board.tiles()[index] = Tile::fromRank(static_cast<int>(rank));
    }
    return board;
}

} // namespace twenty48::formats
