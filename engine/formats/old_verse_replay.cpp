#include "engine/formats/readers.h"

#include "engine/formats/encoding.h"
#include "engine/formats/foreign.h"
#include "engine/formats/notes.h"
#include "engine/formats/values.h"

#include <array>

namespace twenty48::formats {
namespace {

struct OldVerseHeader {
    std::size_t length = 0;
    Size size;
};

/// "replay_" for 4x4, or ten characters that also name a smaller board.
std::optional<OldVerseHeader> oldVerseHeader(std::string_view text)
{
    // A short line with more below it is a title, such as a file's name. No program wraps text so narrowly.
    constexpr std::size_t narrowestWrap = 40;
    if (trimmed(text).find('\n') < narrowestWrap)
        return std::nullopt;
    const std::string_view header = text.substr(0, 10);
    const auto has = [&](std::string_view part) { return header.find(part) != header.npos; };
    for (const Size size : {Size{2, 4}, Size{3, 3}, Size{3, 4}}) {
        if (header.size() == 10 && has("replay") && has(sizeText(size)) && countWords(header) == 1)
            return OldVerseHeader{header.size(), size};
    }
    constexpr std::string_view classic = "replay_";
    return text.starts_with(classic) ? std::optional(OldVerseHeader{classic.size(), Size()}) : std::nullopt;
}

std::optional<std::size_t> oldVerseDigit(char32_t character)
{
    constexpr std::u32string_view beyondAscii = U"ÇüéâäàåçêëèïîìÄÅÉæÆôöòûùÿÖÜø£Ø×ƒá";
    if (character >= ' ' && character <= '~')
        return character - ' ';
    const std::size_t index = beyondAscii.find(character);
    return index == beyondAscii.npos ? std::nullopt : std::optional(95 + index);
}

/// A space is a digit, but line breaks may fall anywhere in a pasted replay.
Turn takeOldVerseTurn(const Text& text, std::string_view& rest)
{
    if (rest.empty() || rest.front() == '\n')
        throw cutShort().at(text.placeOf(text.end()));
    const std::string_view from = rest;
    const std::optional<std::size_t> digit = oldVerseDigit(takeCharacter(rest));
    if (!digit)
        throw notInReplay(from.substr(0, from.size() - rest.size())).at(text.placeOf(from));
    while (rest.starts_with('\n'))
        rest.remove_prefix(1);
    constexpr std::array directions{Direction::Up, Direction::Right, Direction::Down, Direction::Left};
    Turn turn{directions[*digit >> 5], {}, {}};
    const Cell cell{static_cast<int>(*digit & 3), static_cast<int>(*digit >> 2 & 3)};
    turn.spawns.add({cell, (*digit & 16) != 0 ? tileFour : tileTwo});
    return turn;
}

} // namespace

std::optional<Contents> readOldVerseReplay(const Text& text)
{
    const std::string_view replay(trimmed(text.all()).begin(), text.all().end());
    const std::optional<OldVerseHeader> header = oldVerseHeader(replay);
    if (!header)
        return std::nullopt;
    const std::string_view entries = replay.substr(header->length);
    std::string_view rest = entries;
    Board start(header->size);
    for (int tile = 0; tile < 2; ++tile) {
        const std::string_view from = rest;
        const Spawn spawn = takeOldVerseTurn(text, rest).spawns[0];
        text.at(from, [&] { placeStartingTile(start, spawn); });
    }

    Game game(importedSetup({start, {}}, Rules::classic(header->size), Origin::Foreign, entries));
    for (const char* const end = text.end().data(); rest.data() < end;) {
        const std::string_view from = rest;
        const Turn turn = takeOldVerseTurn(text, rest);
        text.at(from, [&] { game.append(turn); });
    }
    // Spaces at the end are moves as far as the rules allow them. The rest are an editor's.
    const std::size_t surelyPlayed = game.moveCount();
    const std::string_view tail = rest;
    try {
        while (rest.starts_with(' '))
            game.append(takeOldVerseTurn(text, rest));
    } catch (const InputError&) {
        rest = {};
    }
    std::vector<Note> told;
    if (game.moveCount() > surelyPlayed)
        told.push_back(notes::spaceAsMove(text.placeOf(tail).line));
    return Contents{.format = Format::VerseReplay, .record = Record{std::move(game)}, .notes = std::move(told)};
}

} // namespace twenty48::formats
