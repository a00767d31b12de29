#include "engine/formats/readers.h"

#include "engine/formats/encoding.h"
#include "engine/formats/foreign.h"

#include <array>

namespace twenty48::formats {
namespace {

std::optional<std::uint32_t> verseDigit(char32_t character)
{
    if (character >= '0' && character <= '9')
        return character - '0';
    if (character >= 'a' && character <= 'z')
        return character - 'a' + 10;
    if (character >= 'A' && character <= 'Z')
        return character - 'A' + 36;
    if (character >= 0xC0 && character <= 0xFF)
        return character - 0xC0 + 62;
    if (character == 0xA4)
        return 126;
    return character == 0xBE ? std::optional<std::uint32_t>(127) : std::nullopt;
}

/// Zero where the replay does not know it.
Duration verseThinkingTime(std::uint32_t bits)
{
    constexpr std::array<std::uint32_t, 8> steps{1, 3, 12, 48, 192, 768, 3072, 12288};
    constexpr std::array<std::uint32_t, 8> offsets{0, 256, 1024, 4096, 16384, 65536, 266734, 1053166};
    const std::uint32_t bucket = bits >> 10 & 7;
    const std::uint32_t code = bits >> 13;
    return Duration(bucket == 7 && code == 255 ? 0 : offsets[bucket] + steps[bucket] * code);
}

struct VerseEntry {
    std::string_view source;
    Direction direction;
    Spawn spawn;
    Duration thinkingTime;
};

/// `rest` is trimmed, and stays so: line breaks may fall anywhere in a pasted replay.
VerseEntry takeVerseEntry(const Text& text, std::string_view& rest)
{
    const std::string_view start = rest;
    std::uint32_t bits = 0;
    for (int index = 0; index < 3; ++index) {
        if (rest.empty())
            throw cutShort().at(text.placeOf(text.end()));
        const std::string_view from = rest;
        const std::optional<std::uint32_t> digit = verseDigit(takeCharacter(rest));
        if (!digit)
            throw notInReplay(from.substr(0, from.size() - rest.size())).at(text.placeOf(from));
        bits = bits << 7 | *digit;
        rest = trimmed(rest);
    }
    const std::uint32_t tileCode = bits >> 2 & 3;
    if (tileCode > 1)
        throw text.fault(start, Phrase("Input", "a new tile must be a 2 or a 4"));
    constexpr std::array directions{Direction::Up, Direction::Down, Direction::Left, Direction::Right};
    const Cell cell{static_cast<int>(bits >> 7 & 7), static_cast<int>(bits >> 4 & 7)};
    return {start, directions[bits & 3], {cell, tileCode == 1 ? tileFour : tileTwo}, verseThinkingTime(bits)};
}

/// The length of "ROWSxCOLS-MODE_", or 0.
std::size_t verseHeaderLength(std::string_view text)
{
    constexpr std::size_t maxLength = 32;
    const std::string_view header = text.substr(0, text.substr(0, maxLength).find('_') + 1);
    const bool fits = header.size() >= 5 && isDigit(header[0]) && header[1] == 'x' && isDigit(header[2]) &&
                      header[3] == '-' && countWords(header) == 1;
    return fits ? header.size() : 0;
}

} // namespace

std::optional<Record> readVerseReplay(const Text& text)
{
    const std::string_view replay = trimmed(text.all());
    const std::size_t headerLength = verseHeaderLength(replay);
    if (headerLength == 0)
        return std::nullopt;
    const Size size{replay[0] - '0', replay[2] - '0'};
    Board start = text.at(replay, [&] { return Board(size); });

    std::string_view rest = trimmed(replay.substr(headerLength));
    const std::string_view entries = rest;
    for (int tile = 0; tile < 2; ++tile) {
        const VerseEntry entry = takeVerseEntry(text, rest);
        text.at(entry.source, [&] { placeStartingTile(start, entry.spawn); });
    }

    Record record{Game(importedSetup({start, {}}, Rules::classic(size), Origin::Foreign, entries))};
    while (!rest.empty()) {
        const VerseEntry entry = takeVerseEntry(text, rest);
        Turn turn{entry.direction, {}, record.game.facts().timePlayed + entry.thinkingTime};
        turn.spawns.add(entry.spawn);
        text.at(entry.source, [&] { record.game.append(turn); });
    }
    return record;
}

} // namespace twenty48::formats
