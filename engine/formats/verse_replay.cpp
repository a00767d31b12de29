// 2048verse's replays: the present format, with three digits of base 128 a move, and the older one, with one.

#include "engine/formats/readers.h"

#include "engine/formats/values.h"

#include <algorithm>
#include <array>

namespace twenty48::formats {
namespace {

/// The format's files have one byte a digit. In one that an editor has saved as UTF-8, such bytes never stand alone.
bool hasOneByteDigits(std::string_view bytes)
{
    while (!bytes.empty()) {
        if (takeCharacter(bytes) == replacementCharacter)
            return true;
    }
    return false;
}

/// The replay in UTF-8, from the file's own bytes or else from the text.
std::string replayText(std::string_view text, std::string_view bytes)
{
    std::string replay;
    if (isVerseReplay(bytes) && hasOneByteDigits(bytes)) {
        for (const char byte : bytes) {
            const auto code = static_cast<unsigned char>(byte);
            if (isAscii(byte))
                replay += byte;
            else if (code == 0x83) // The one digit that Windows-1252 has and Latin-1 lacks.
                replay += "ƒ";
            else
                replay += {static_cast<char>(0xC0 | code >> 6), static_cast<char>(0x80 | (code & 0x3F))};
        }
        return replay;
    }
    // Unicode normalisation spells out the digit ¾.
    constexpr std::string_view spelledOut = "3\u20444";
    for (std::size_t at = text.find(spelledOut); at != text.npos; at = text.find(spelledOut)) {
        replay.append(text.substr(0, at)).append("¾");
        text.remove_prefix(at + spelledOut.size());
    }
    return replay.append(text);
}

/// Takes one digit, and the line breaks after it: they may fall anywhere in a pasted replay.
std::uint32_t takeVerseDigit(const Text& text, std::string_view& rest, std::u32string_view digits)
{
    if (rest.empty() || isLineEnd(rest.front()))
        throw text.cutShort();
    const std::string_view from = rest;
    const std::size_t digit = digits.find(takeCharacter(rest));
    if (const std::string_view character(from.begin(), rest.begin()); digit == digits.npos)
        throw text.fault(character, Phrase("Input", "\"%1\" does not belong in a 2048verse replay"),
                         {clipped(character)});
    while (!rest.empty() && isLineEnd(rest.front()))
        rest.remove_prefix(1);
    return static_cast<std::uint32_t>(digit);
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

/// The turn's time is that of this move alone.
Turn takeVerseTurn(const Text& text, std::string_view& rest)
{
    constexpr std::u32string_view digits = U"0123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ"
                                           U"ÀÁÂÃÄÅÆÇÈÉÊËÌÍÎÏÐÑÒÓÔÕÖ×ØÙÚÛÜÝÞßàáâãäåæçèéêëìíîïðñòóôõö÷øùúûüýþÿ¤¾";
    constexpr std::array directions{Direction::Up, Direction::Down, Direction::Left, Direction::Right};
    const std::string_view start = rest;
    std::uint32_t bits = 0;
    for (int index = 0; index < 3; ++index) {
        bits = bits << 7 | takeVerseDigit(text, rest, digits);
        rest = trimmed(rest);
    }
    if ((bits & 8) != 0)
        throw text.fault(start, Phrase("Input", "a new tile must be a 2 or a 4"));
    Turn turn{directions[bits & 3], {}, verseThinkingTime(bits)};
    turn.spawns.add(
        {{static_cast<int>(bits >> 7 & 7), static_cast<int>(bits >> 4 & 7)}, (bits & 4) != 0 ? tileFour : tileTwo});
    return turn;
}

Turn takeOldVerseTurn(const Text& text, std::string_view& rest)
{
    constexpr std::u32string_view digits = U" !\"#$%&'()*+,-./0123456789:;<=>?@ABCDEFGHIJKLMNOPQRSTUVWXYZ[\\]^_`"
                                           U"abcdefghijklmnopqrstuvwxyz{|}~ÇüéâäàåçêëèïîìÄÅÉæÆôöòûùÿÖÜø£Ø×ƒá";
    constexpr std::array directions{Direction::Up, Direction::Right, Direction::Down, Direction::Left};
    const std::uint32_t bits = takeVerseDigit(text, rest, digits);
    Turn turn{directions[bits >> 5], {}, {}};
    turn.spawns.add(
        {{static_cast<int>(bits & 3), static_cast<int>(bits >> 2 & 3)}, (bits & 16) != 0 ? tileFour : tileTwo});
    return turn;
}

struct VerseHeader {
    std::string_view source;
    Size size;
    Turn (*takeTurn)(const Text& text, std::string_view& rest);
};

std::optional<VerseHeader> verseHeaderOf(std::string_view text)
{
    text = trimmed(text);
    // "ROWSxCOLS-MODE_".
    constexpr std::size_t longestHeader = 32;
    std::string_view header = text.substr(0, text.substr(0, longestHeader).find('_') + 1);
    if (header.size() >= 5 && isDigit(header[0]) && header[1] == 'x' && isDigit(header[2]) && header[3] == '-' &&
        countWords(header) == 1)
        return VerseHeader{header, {header[0] - '0', header[2] - '0'}, takeVerseTurn};

    // A short line with more below it is a title, such as a file's name. No program wraps text so narrowly.
    constexpr std::size_t narrowestWrap = 40;
    if (std::ranges::any_of(text.substr(0, narrowestWrap), isLineEnd))
        return std::nullopt;
    // The older format has ten characters that name a small board, or "replay_" for 4x4.
    header = text.substr(0, 10);
    const auto has = [&](std::string_view part) { return header.find(part) != header.npos; };
    for (const Size size : {Size{2, 4}, Size{3, 3}, Size{3, 4}}) {
        if (header.size() == 10 && has("replay") && has(sizeText(size)) && countWords(header) == 1)
            return VerseHeader{header, size, takeOldVerseTurn};
    }
    return text.starts_with("replay_") ? std::optional(VerseHeader{text.substr(0, 7), Size(), takeOldVerseTurn})
                                       : std::nullopt;
}

/// A space is a digit of the older format. Those at the end are moves as far as the rules allow, and then an editor's.
void playFinalSpaces(const Text& text, std::string_view rest, Contents& contents)
{
    const std::size_t line = text.placeOf(rest).line;
    while (rest.starts_with(' ')) {
        try {
            contents.record->game.append(takeOldVerseTurn(text, rest));
        } catch (const InputError&) {
            return;
        }
        contents.notes = {
            {Note::Kind::SpaceAsMove, Phrase("Note", "The space at the end was read as a move."), {}, line}};
    }
}

} // namespace

bool isVerseReplay(std::string_view text)
{
    return verseHeaderOf(text).has_value();
}

std::optional<Contents> readVerseReplay(const Text& decoded, std::string_view fileBytes)
{
    if (!isVerseReplay(decoded.all()))
        return std::nullopt;
    const std::string replay = replayText(decoded.all(), fileBytes);
    const Text text(replay);
    const std::optional<VerseHeader> header = verseHeaderOf(replay);
    if (!header)
        return std::nullopt;
    const bool isOld = header->takeTurn == takeOldVerseTurn;
    std::string_view rest(header->source.end(), text.all().end());
    const std::string_view turns = rest = isOld ? rest : trimmed(rest);

    // The first two turns are the starting tiles.
    Board start = text.at(header->source, [&] { return Board(header->size); });
    for (int tile = 0; tile < 2; ++tile) {
        const std::string_view from = rest.substr(0, 0);
        const Spawn spawn = header->takeTurn(text, rest).spawns[0];
        if (!header->size.contains(spawn.at) || !start[spawn.at].isEmpty())
            throw text.fault(from, Phrase("Input", "a starting tile is on a cell that is not free"));
        start[spawn.at] = spawn.tile;
    }

    Contents contents{Format::VerseReplay,
                      Record{importedGame({start, {}}, Rules::classic(header->size), Origin::Foreign, turns)}};
    Game& game = contents.record->game;
    for (const char* const end = text.end().data(); rest.data() < end;) {
        const std::string_view from = rest;
        Turn turn = header->takeTurn(text, rest);
        turn.time += game.facts().timePlayed;
        text.at(from, [&] { game.append(turn); });
    }
    if (isOld)
        playFinalSpaces(text, rest, contents);
    return contents;
}

} // namespace twenty48::formats
