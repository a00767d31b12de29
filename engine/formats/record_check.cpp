#include "engine/formats/record_check.h"

#include "engine/formats/text.h"

#include <array>
#include <cstdint>

namespace twenty48::formats {
namespace {

constexpr std::array<std::uint32_t, 256> crc32Table = [] {
    std::array<std::uint32_t, 256> table{};
    for (std::uint32_t byte = 0; byte < table.size(); ++byte) {
        std::uint32_t remainder = byte;
        for (int bit = 0; bit < 8; ++bit)
            remainder = remainder >> 1 ^ ((remainder & 1) != 0 ? 0xEDB88320 : 0);
        table[byte] = remainder;
    }
    return table;
}();

} // namespace

std::string recordCheck(std::string_view text)
{
    std::uint32_t crc = 0xFFFFFFFF;
    const auto add = [&](char byte) { crc = crc32Table[(crc ^ static_cast<unsigned char>(byte)) & 0xFF] ^ crc >> 8; };
    for (std::string_view word = takeWord(text); !word.empty(); word = takeWord(text)) {
        for (const char byte : word)
            add(byte);
        add(' ');
    }
    std::string digits;
    for (int shift = 28; shift >= 0; shift -= 4)
        digits += std::string_view("0123456789abcdef")[~crc >> shift & 0xF];
    return digits;
}

} // namespace twenty48::formats
