#pragma once

#include <cstddef>
#include <string>
#include <string_view>

namespace twenty48::formats {

/// UTF-8, UTF-16 or Latin-1 bytes as UTF-8 with "\n" line ends. The spaces, dashes, quotes and wide digits that
/// editors and chat programs put in become their ASCII forms, and invisible characters go.
/// Throws `InputError` if the bytes are not text.
std::string normalised(std::string_view bytes);

/// Takes one character off the front of text that `normalised` gave.
char32_t takeCharacter(std::string_view& utf8);

constexpr bool isContinuationByte(char byte)
{
    return (static_cast<unsigned char>(byte) & 0xC0) == 0x80;
}

} // namespace twenty48::formats
