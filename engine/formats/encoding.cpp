#include "engine/formats/encoding.h"

#include "engine/formats/formats.h"
#include "engine/formats/text.h"

#include <algorithm>
#include <bit>
#include <optional>
#include <utility>

namespace twenty48::formats {
namespace {

constexpr char32_t replacementCharacter = 0xFFFD;

/// Nothing for a character that cannot be seen.
std::optional<char32_t> plainForm(char32_t character)
{
    const auto within = [&](char32_t first, char32_t last) { return character >= first && character <= last; };
    if (character == 0xAD || within(0x200B, 0x200F) || within(0x202A, 0x202E) || within(0x2060, 0x2069) ||
        character == 0xFEFF || character == 0xFE0F)
        return std::nullopt;
    if (character == 0x83) // Windows-1252 has this and the quotes and dashes below where Latin-1 has no characters.
        return U'\u0192';
    if (character == 0xA0 || within(0x2000, 0x200A) || character == 0x202F || character == 0x3000)
        return ' ';
    if (within(0x96, 0x97) || within(0x2010, 0x2015) || character == 0x2212)
        return '-';
    if (within(0x91, 0x92) || within(0x2018, 0x201B))
        return '\'';
    if (within(0x93, 0x94) || within(0x201C, 0x201F))
        return '"';
    if (character == 0xB7 || character == 0x2022 || character == 0x2219 || character == 0x22C5 || character == 0x30FB ||
        character == 0x25A1 || within(0x2B1B, 0x2B1C))
        return '.';
    if (character == 0x3001)
        return ',';
    if (within(0x2028, 0x2029))
        return '\n';
    if (within(0x2502, 0x2503) || within(0x2506, 0x2507) || within(0x250A, 0x250B) || within(0x254E, 0x254F) ||
        character == 0x2551)
        return '|';
    if (within(0x2500, 0x257F))
        return '-';
    if (within(0xFF01, 0xFF5E))
        return character - 0xFF01 + '!';
    return character;
}

class Normaliser {
public:
    /// Room is made once: growing would hold two copies for a moment.
    explicit Normaliser(std::size_t largestSize) { m_text.reserve(std::min(largestSize, limit + 4)); }

    void add(char32_t character)
    {
        constexpr char32_t dosEndOfFile = 0x1A;
        const bool afterReturn = std::exchange(m_afterReturn, character == '\r');
        if (m_text.size() > limit)
            throw tooLarge(maxInputBytes);
        if (character == escape || !m_sequence.empty())
            addToSequence(character);
        else if ((character >= ' ' && character < 0x7F) || character == '\t')
            m_text += static_cast<char>(character);
        else if (character == '\r' || character == '\f' || (character == '\n' && !afterReturn))
            m_text += '\n';
        else if (character >= 0x80)
            addWide(character);
        else if (character != '\n' && character != dosEndOfFile)
            throw notText();
    }

    std::string take() { return std::move(m_text); }

private:
    static constexpr char32_t escape = 0x1B;
    static constexpr std::size_t limit = maxInputBytes + maxSmallInputBytes;

    Place place() const { return {1 + static_cast<std::size_t>(std::ranges::count(m_text, '\n')), 0}; }
    InputError notText() const { return InputError(Phrase("Input", "this is not a text file"), {}, place()); }

    /// A terminal's sequences that colour or clear are dropped. One that moves the cursor puts text out of order.
    void addToSequence(char32_t character)
    {
        constexpr std::size_t longestSequence = 64;
        const bool isPrintable = character >= ' ' && character < 0x7F;
        if (!m_sequence.empty() && (!isPrintable || m_sequence.size() > longestSequence))
            throw notText();
        m_sequence += static_cast<char>(character);
        const std::string_view body = std::string_view(m_sequence).substr(1);
        if (body.empty() || body == "[" || body == "(" || character < '@')
            return;
        const bool goesHome = body == "[H" || body == "[1;1H" || body == "[0;0H";
        if (body.front() != '[' && body != "(B" && body != "c")
            throw notText();
        if (body.front() == '[' && !isOneOf(body.back(), "mJKhl") && !goesHome && body != "[A") {
            throw InputError(
                Phrase("Input", "this output moves the terminal's cursor: copy the board from the screen instead"), {},
                place());
        }
        m_sequence.clear();
    }

    void addWide(char32_t character)
    {
        const std::optional<char32_t> plain = plainForm(character);
        if (!plain)
            return;
        const int following = *plain < 0x80 ? 0 : *plain < 0x800 ? 1 : *plain < 0x10000 ? 2 : 3;
        const char32_t lead = following == 0 ? 0 : 0xFF80U >> following;
        m_text += static_cast<char>(lead | *plain >> 6 * following);
        for (int index = following - 1; index >= 0; --index)
            m_text += static_cast<char>(0x80 | (*plain >> 6 * index & 0x3F));
    }

    std::string m_text;
    /// An escape sequence that is not yet whole.
    std::string m_sequence;
    bool m_afterReturn = false;
};

/// Bytes in the UTF-8 sequence that `lead` begins.
std::size_t sequenceLength(char lead)
{
    return static_cast<std::size_t>(std::max(1, std::countl_one(static_cast<unsigned char>(lead))));
}

bool isUtf8(std::string_view bytes)
{
    while (!bytes.empty()) {
        const auto lead = static_cast<unsigned char>(bytes.front());
        const std::size_t length = sequenceLength(bytes.front());
        if (lead >= 0x80 && (lead < 0xC2 || lead > 0xF4 || length > bytes.size() ||
                             !std::ranges::all_of(bytes.substr(1, length - 1), isContinuationByte)))
            return false;
        bytes.remove_prefix(length);
    }
    return true;
}

/// Without a byte-order mark, the zero half of each ASCII character gives UTF-16 away.
std::optional<std::endian> utf16Order(std::string_view bytes)
{
    if (bytes.starts_with("\xFF\xFE"))
        return std::endian::little;
    if (bytes.starts_with("\xFE\xFF"))
        return std::endian::big;
    const std::size_t firstZero = bytes.substr(0, 256).find('\0');
    if (firstZero == std::string_view::npos || bytes.size() % 2 != 0)
        return std::nullopt;
    return firstZero % 2 == 0 ? std::endian::big : std::endian::little;
}

void addUtf16(Normaliser& text, std::string_view bytes, std::endian order)
{
    const std::size_t high = order == std::endian::big ? 0 : 1;
    for (std::size_t at = 0; at + 1 < bytes.size(); at += 2) {
        const auto unit = static_cast<char32_t>(static_cast<unsigned char>(bytes[at + high]) << 8 |
                                                static_cast<unsigned char>(bytes[at + 1 - high]));
        // No format gives a meaning to a character that needs a surrogate pair.
        text.add(unit >= 0xD800 && unit <= 0xDFFF ? replacementCharacter : unit);
    }
}

std::size_t countHighBytes(std::string_view bytes)
{
    return static_cast<std::size_t>(std::ranges::count_if(bytes, [](unsigned char byte) { return byte >= 0x80; }));
}

} // namespace

bool isNormalised(std::string_view bytes)
{
    return std::ranges::all_of(bytes, [](char byte) { return (byte >= ' ' && byte <= '~') || isSpace(byte); });
}

std::string_view wholeCharacters(std::string_view firstBytes)
{
    if (utf16Order(firstBytes))
        return firstBytes;
    for (int dropped = 0; dropped < 3 && !firstBytes.empty() && isContinuationByte(firstBytes.back()); ++dropped)
        firstBytes.remove_suffix(1);
    if (!firstBytes.empty() && sequenceLength(firstBytes.back()) > 1)
        firstBytes.remove_suffix(1);
    return firstBytes;
}

std::string normalised(std::string_view bytes)
{
    if (const std::optional<std::endian> order = utf16Order(bytes)) {
        // Two bytes become one if either is zero and the other is ASCII, and else at most three.
        const auto zeros = static_cast<std::size_t>(std::ranges::count(bytes, '\0'));
        Normaliser text(bytes.size() / 2 * 3 - std::min(zeros, bytes.size() / 2) * 2 + countHighBytes(bytes));
        addUtf16(text, bytes, *order);
        return text.take();
    }
    if (bytes.starts_with("\xEF\xBB\xBF"))
        bytes.remove_prefix(3);
    const bool utf8 = isUtf8(bytes);
    Normaliser text(bytes.size() + (utf8 ? 0 : countHighBytes(bytes)));
    if (utf8) {
        while (!bytes.empty())
            text.add(takeCharacter(bytes));
    } else {
        for (const char byte : bytes)
            text.add(static_cast<unsigned char>(byte));
    }
    return text.take();
}

char32_t takeCharacter(std::string_view& utf8)
{
    const std::size_t length = sequenceLength(utf8.front());
    char32_t character = static_cast<unsigned char>(utf8.front()) & 0xFFU >> length;
    for (std::size_t index = 1; index < length; ++index)
        character = character << 6 | (static_cast<unsigned char>(utf8[index]) & 0x3FU);
    utf8.remove_prefix(length);
    return character;
}

} // namespace twenty48::formats
