#include "engine/formats/readers.h"

#include "engine/formats/foreign.h"
#include "engine/formats/notes.h"
#include "engine/formats/values.h"

namespace twenty48::formats {
namespace {

/// The last second of the year 9999.
constexpr std::uint64_t maxUnixTime = 253'402'300'799;

std::string_view takeGnomeScore(std::string_view& line)
{
    std::string_view scoreAndExtra = takeWord(line);
    return takeUntil(scoreAndExtra, '#');
}

bool isGnomeScoreLine(std::string_view line)
{
    const std::string_view score = takeGnomeScore(line);
    const std::string_view time = takeWord(line);
    const bool couldBeRow = parseTile(score) && (parseTile(time) || isDigits(takeWord(line)));
    return isDigits(score) && isDigits(time) && time.size() >= 9 && !couldBeRow;
}

/// GNOME 2048 names the lists grid3, grid4 and grid5.
std::optional<Size> sizeInFileName(std::string_view path)
{
    constexpr std::string_view stem = "grid";
    const std::string_view name = path.substr(path.find_last_of("/\\") + 1);
    const std::size_t at = name.rfind(stem);
    return at == std::string_view::npos ? std::nullopt : parseSize(name.substr(at + stem.size(), 1));
}

} // namespace

std::optional<Contents> readGnomeScores(const Text& text, std::string_view fileName)
{
    std::string_view rest = text.all();
    std::string_view line = takeLine(rest);
    if (!isGnomeScoreLine(line))
        return std::nullopt;
    const std::optional<Size> size = sizeInFileName(fileName);
    Contents contents{.format = Format::GnomeScores, .sizeAssumed = !size};
    if (!size)
        contents.notes.push_back(notes::sizeOfScores());
    for (; !line.empty(); line = takeLine(rest)) {
        const Score score(text.number(takeGnomeScore(line), 0, Score::maxPoints));
        const std::chrono::seconds time(text.number(takeWord(line), 0, maxUnixTime));
        contents.scores.push_back({gnomeRules(size.value_or(Size())), score, std::chrono::sys_seconds(time)});
    }
    return contents;
}

} // namespace twenty48::formats
