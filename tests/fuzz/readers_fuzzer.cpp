// One libFuzzer program for each function in `targets`. A reader may throw `InputError` and nothing else.

#include "engine/formats/readers.h"

#include <cstdlib>

using namespace twenty48;
using namespace twenty48::formats;

namespace {

void require(bool condition)
{
    if (!condition)
        std::abort();
}

/// Whatever is read must survive being saved and shared.
void checkRoundTrip(const Record& record)
try {
    const std::string text = writeRecord(record);
    require(writeRecord(readAnything(text).record.value()) == text);
    const Setup& setup = record.game.setup();
    const Setup shared = readAnything(writeGameCode(setup)).record.value().game.setup();
    require(shared.rules == setup.rules && shared.seed == setup.seed && shared.start == setup.start);
} catch (const InputError&) {
    std::abort();
}

template <auto Reader>
void readText(std::string_view bytes)
{
    Reader(Text(bytes));
}

} // namespace

namespace targets {

void anything(std::string_view bytes)
{
    const Contents contents = readAnything(bytes, {"grid3", bytes});
    require(contents.record.has_value() == contents.scores.empty());
    for (const Note& note : contents.notes)
        require(note.text().size() < 300 && note.text().find('\n') == std::string::npos);
    if (contents.record)
        checkRoundTrip(*contents.record);
}

void gnomeScores(std::string_view bytes)
{
    readGnomeScores(Text(bytes), bytes);
}

void verseReplay(std::string_view bytes)
{
    readVerseReplay(Text(bytes), bytes);
}

[[maybe_unused]] constexpr auto record = readText<readRecord>;
[[maybe_unused]] constexpr auto gameCode = findGameCode;
[[maybe_unused]] constexpr auto typedBoard = readText<readTypedBoard>;
[[maybe_unused]] constexpr auto hexBoard = readText<readHexBoard>;
[[maybe_unused]] constexpr auto gnomeGame = readText<readGnomeGame>;
[[maybe_unused]] constexpr auto qtScores = readText<readQtScore>;
[[maybe_unused]] constexpr auto webGame = readText<readWebGame>;
[[maybe_unused]] constexpr auto moves = readMoves;

} // namespace targets

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size)
{
    try {
        targets::TWENTY48_FUZZ_TARGET({reinterpret_cast<const char*>(data), size});
    } catch (const InputError& error) {
        const std::string_view message = error.what();
        require(message.size() < 300 && message.find('\n') == std::string_view::npos);
    }
    return 0;
}
