#include "engine/formats/encoding.h"

#include "engine/input_error.h"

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
        character == 0xFEFF)
        return std::nullopt;
    if (character == 0xA0 || within(0x2000, 0x200A) || character == 0x202F || character == 0x3000)
        return ' ';
    if (within(0x2010, 0x2015) || character == 0x2212)
        return '-';
    if (within(0x2018, 0x201B))
        return '\'';
    if (within(0x201C, 0x201F))
        return '"';
    if (character == 0xB7 || character == 0x2022 || character == 0x30FB)
        return '.';
    if (character == 0x3001)
        return ',';
    if (within(0x2028, 0x2029))
        return '\n';
    if (character == 0x2502 || character == 0x2503 || character == 0x2551)
        return '|';
    if (within(0x2500, 0x257F))
        return '-';
    if (within(0xFF01, 0xFF5E))
        return character - 0xFF01 + '!';
    return character;
}

class Normaliser {
public:
    explicit Normaliser(std::size_t expectedSize) { m_text.reserve(expectedSize); }

    void add(char32_t character)
    {
        constexpr char32_t dosEndOfFile = 0x1A;
        const bool afterReturn = std::exchange(m_afterReturn, character == '\r');
        if ((character >= ' ' && character < 0x7F) || character == '\t')
            m_text += static_cast<char>(character);
        else if (character == '\r' || character == '\f' || (character == '\n' && !afterReturn))
            m_text += '\n';
        else if (character >= 0x80)
            addWide(character);
        else if (character != '\n' && character != dosEndOfFile)
            throw InputError(Phrase("Input", "this is not a text file"), {}, {lineNumber(), 0});
    }

    std::string take() { return std::move(m_text); }

private:
    std::size_t lineNumber() const { return 1 + static_cast<std::size_t>(std::ranges::count(m_text, '\n')); }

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

} // namespace

std::string normalised(std::string_view bytes)
{
    Normaliser text(bytes.size());
    if (const std::optional<std::endian> order = utf16Order(bytes)) {
        addUtf16(text, bytes, *order);
        return text.take();
    }
    if (bytes.starts_with("\xEF\xBB\xBF"))
        bytes.remove_prefix(3);
    if (isUtf8(bytes)) {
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
