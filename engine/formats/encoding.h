#pragma once

#include <cstddef>
#include <string>
#include <string_view>

namespace twenty48::formats {

/// UTF-8, UTF-16 or Latin-1 bytes as UTF-8 with "\n" line ends. The spaces, dashes, quotes and wide digits that
/// editors and chat programs put in become their ASCII forms, and invisible characters and a terminal's colours go.
/// Throws `InputError` if the bytes are not text, or if they would grow far beyond `maxInputBytes`.
std::string normalised(std::string_view bytes);
/// Whether the bytes are plain ASCII that `normalised` would leave as it is.
bool isNormalised(std::string_view bytes);

/// The start of some bytes, without a last character that may be cut.
std::string_view wholeCharacters(std::string_view firstBytes);

/// Takes one character off the front of text that `normalised` gave.
char32_t takeCharacter(std::string_view& utf8);

constexpr bool isContinuationByte(char byte)
{
    return (static_cast<unsigned char>(byte) & 0xC0) == 0x80;
}

} // namespace twenty48::formats
