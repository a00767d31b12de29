// The files of the other desktop games: GNOME 2048's saved game and score lists, and 2048-Qt's settings.

#include "engine/formats/readers.h"

#include "engine/formats/values.h"

namespace twenty48::formats {
namespace {

/// GNOME 2048 deals only twos, unless an option is on that its files do not record.
Rules gnomeRules(Size size)
{
    Rules rules = Rules::classic(size);
    rules.foursPercent = 0;
    return rules;
}

Note onlyTwosNote()
{
    return {Note::Kind::OnlyTwos, Phrase("Note", "Only twos were assumed, as is usual in GNOME 2048.")};
}

/// Two digits, then rows of numbers. On a board two cells wide the digits could be a typed row, and only a score
/// on the last line tells that they are not.
bool isGnomeGame(std::string_view rest)
{
    std::string_view header = takeLine(rest);
    if (header.find('\t') != std::string_view::npos)
        return false; // A spreadsheet's row with two tiles in it.
    const std::string_view rows = takeWord(header);
    const std::string_view cols = takeWord(header);
    const auto isSide = [](std::string_view word) { return word.size() == 1 && isDigits(word) && word != "0"; };
    if (!isSide(rows) || !isSide(cols) || !header.empty())
        return false;
    std::string_view firstRow = takeLine(rest);
    const std::size_t width = countWords(firstRow);
    if (!isDigits(takeWord(firstRow)))
        return false;
    const std::string_view below = trimmed(rest);
    return width != 2 || (cols == "2" && isDigits(trimmed(below.substr(below.find_last_of("\r\n") + 1))));
}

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

std::optional<Contents> withFours(Contents contents)
{
    if (std::erase_if(contents.notes, [](const Note& note) { return note.kind == Note::Kind::OnlyTwos; }) == 0)
        return std::nullopt;
    for (ForeignScore& score : contents.scores)
        score.rules = Rules::classic(score.rules.size);
    if (contents.record) {
        const Position start = contents.record->game.setup().start;
        contents.record->game = importedGame(start, Rules::classic(start.board.size()), Origin::Foreign);
    }
    return contents;
}

std::optional<Contents> readGnomeGame(const Text& text)
{
    std::string_view rest = text.all();
    if (!isGnomeGame(rest))
        return std::nullopt;
    const std::string_view header = takeLine(rest);
    const Size size{header.front() - '0', header.back() - '0'};
    Position start{text.at(header, [&] { return Board(size); }), {}};
    for (int row = 0; row < size.rows; ++row) {
        const std::string_view cells = takeLine(rest);
        if (cells.empty())
            throw text.cutShort();
        text.readRow(cells, start.board, row);
    }
    if (const std::string_view score = trimmed(rest); !score.empty())
        start.score = Score(text.number(score, 0, Score::maxPoints));
    return Contents{
        Format::GnomeGame, Record{importedGame(start, gnomeRules(size), Origin::Foreign)}, {}, {onlyTwosNote()}};
}

std::optional<Contents> readGnomeScores(const Text& text, std::string_view fileName)
{
    constexpr std::uint64_t endOfYear9999 = 253'402'300'799;
    std::string_view rest = text.all();
    std::string_view line = takeLine(rest);
    if (!isGnomeScoreLine(line))
        return std::nullopt;
    const std::optional<Size> size = sizeInFileName(fileName);
    Contents contents{.format = Format::GnomeScores, .notes = {onlyTwosNote()}};
    if (!size) {
        contents.notes.push_back(
            {Note::Kind::Size,
             Phrase("Note",
                    "The file's name has no grid3, grid4 or grid5 in it, so its scores are taken to be for 4x4.")});
    }
    for (; !line.empty(); line = takeLine(rest)) {
        const Score score(text.number(takeGnomeScore(line), 0, Score::maxPoints));
        const std::chrono::seconds time(text.number(takeWord(line), 0, endOfYear9999));
        contents.scores.push_back({gnomeRules(size.value_or(Size())), score, std::chrono::sys_seconds(time)});
    }
    return contents;
}

std::optional<Contents> readQtScore(const Text& text)
{
    bool isSettings = false;
    bool inGeneral = true; // QSettings counts keys above any section as general too.
    std::string_view rest = text.all();
    for (std::string_view line = takeLine(rest); !line.empty(); line = takeLine(rest)) {
        if (line.starts_with('[')) {
            inGeneral = line.starts_with("[General]");
            isSettings = isSettings || inGeneral;
        } else if (inGeneral && trimmed(takeUntil(line, '=')) == "bestScore") {
            if (const Score best(text.number(trimmed(line, " \t\""), 0, Score::maxPoints)); best > Score())
                return Contents{.format = Format::QtScores, .scores = {{Rules(), best}}};
            isSettings = true;
        }
    }
    if (isSettings)
        throw InputError(
            Phrase("Input", "there is no score in these settings: 2048-Qt stores one once you have scored"));
    return std::nullopt;
}

} // namespace twenty48::formats
