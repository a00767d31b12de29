#include "engine/formats/readers.h"

#include "engine/formats/notes.h"

#include <algorithm>
#include <array>
#include <utility>

namespace twenty48::formats {
namespace {

/// A link goes on to 131072, the largest tile of a 4x4 game.
constexpr std::string_view linkDigits = "0123456789ABCDEFGH";
constexpr std::string_view hexDigits = linkDigits.substr(0, 16);

struct HexCode {
    std::string_view digits;
    std::size_t line = 0;
    bool inLink = false;

    std::string_view alphabet() const { return inLink ? linkDigits : hexDigits; }
    std::size_t countSoundDigits() const
    {
        const auto isSound = [&](char digit) { return isOneOf(upperCase(digit), alphabet()); };
        return static_cast<std::size_t>(std::ranges::count_if(digits, isSound));
    }
    std::optional<Size> size() const
    {
        constexpr std::array<Size, 5> sizes{{{4, 4}, {2, 4}, {3, 3}, {3, 4}, {5, 5}}};
        for (const Size size : std::span(sizes).first(inLink ? sizes.size() : 1)) {
            if (std::cmp_equal(size.cellCount(), digits.size()))
                return size;
        }
        return std::nullopt;
    }
    bool isSound() const { return size() && countSoundDigits() == digits.size(); }
};

/// The word after "/p/" in a position link, a word after "0x", or a line of one word that is, or nearly is, a code.
std::optional<HexCode> hexCodeIn(std::string_view line, std::size_t number)
{
    const auto wordAfter = [&](std::size_t start) {
        const std::string_view rest = line.substr(start);
        return std::string_view(rest.begin(), std::ranges::find_if_not(rest, isLetterOrDigit));
    };
    constexpr std::string_view linkMarker = "/p/";
    if (const std::size_t at = line.find(linkMarker); at != line.npos)
        return HexCode{wordAfter(at + linkMarker.size()), number, true};

    constexpr std::size_t fewestDigits = 12;
    constexpr std::string_view wrapping = " \t\"'`";
    const std::size_t prefix = std::min(line.find("0x"), line.find("0X"));
    const std::size_t start =
        prefix != line.npos ? prefix + 2 : std::min(line.find_first_not_of(wrapping), line.size());
    const HexCode code{wordAfter(start), number};
    const bool standsOut =
        prefix != line.npos || line.find_first_not_of(wrapping, start + code.digits.size()) == line.npos;
    return standsOut && code.countSoundDigits() >= fewestDigits ? std::optional(code) : std::nullopt;
}

Board boardOfCode(const Text& text, const HexCode& code)
{
    const std::optional<Size> size = code.size();
    if (!size) {
        throw text.fault(code.digits,
                         code.inLink
                             ? Phrase("Input", "a position link has 8, 9, 12, 16 or 25 digits, but this one has %1")
                             : Phrase("Input", "a hex board code has 16 digits, but this one has %1"),
                         {std::to_string(code.digits.size())});
    }
    Board board(*size);
    for (std::size_t index = 0; index < code.digits.size(); ++index) {
        const std::size_t rank = code.alphabet().find(upperCase(code.digits[index]));
        if (rank == std::string_view::npos)
            throw text.expected(code.digits.substr(index, 1), code.inLink ? "0-9 a-h" : "0-9 a-f");
        board.tiles()[index] = Tile::fromRank(static_cast<int>(rank));
    }
    return board;
}

} // namespace

std::optional<PositionRead> readHexBoard(const Text& text)
{
    std::vector<HexCode> codes;
    std::vector<std::size_t> written;
    std::size_t number = 1;
    for (std::string_view rest = text.all(); !rest.empty(); ++number) {
        const std::string_view line = takeUntil(rest, '\n');
        if (const std::optional<HexCode> code = hexCodeIn(line, number))
            codes.push_back(*code);
        if (std::ranges::any_of(line, isLetterOrDigit))
            written.push_back(number);
    }
    if (codes.empty())
        return std::nullopt;
    if (std::ranges::any_of(codes, &HexCode::isSound))
        std::erase_if(codes, [](const HexCode& code) { return !code.isSound(); });

    const HexCode& code = codes.front();
    PositionRead read{{boardOfCode(text, code), {}}};
    if (!code.inLink)
        read.notes.push_back(notes::cellOrder(code.line));
    if (const Size size = read.position.board.size(); size.rows != size.cols)
        read.notes.push_back(notes::sizeFromCellCount(code.line, size));
    if (codes.size() > 1)
        read.notes.push_back(notes::firstBoard(codes[1].line));
    std::erase_if(written,
                  [&](std::size_t line) { return line == code.line || (codes.size() > 1 && line >= codes[1].line); });
    if (!written.empty())
        read.notes.push_back(notes::skippedLines(std::move(written)));
    return read;
}

} // namespace twenty48::formats
