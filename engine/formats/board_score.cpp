#include "engine/formats/board_score.h"

#include "engine/formats/values.h"

#include <algorithm>
#include <array>
#include <utility>

namespace twenty48::formats {
namespace {

bool isWordByte(char byte)
{
    return isLetter(byte) || static_cast<unsigned char>(byte) >= 0x80;
}

/// Takes a number such as "12,345" or "128.0" off the front. Nothing for one that goes on, as "12k" and "1.5" do.
std::optional<Score> takePoints(std::string_view& rest)
{
    const auto takeDigits = [&] {
        const std::string_view digits = rest.substr(0, rest.find_first_not_of("0123456789"));
        rest.remove_prefix(digits.size());
        return digits;
    };
    const auto digitAt = [&](std::size_t index) { return index < rest.size() && isDigit(rest[index]); };
    std::string digits(takeDigits());
    const bool mayBeGrouped = digits.size() <= 3 && digits.front() != '0';
    while (mayBeGrouped && digitAt(1) && digitAt(2) && digitAt(3) && !digitAt(4) && isOneOf(rest.front(), ",.' ")) {
        rest.remove_prefix(1);
        digits += takeDigits();
    }
    if (rest.starts_with(".0") && !digitAt(2))
        rest.remove_prefix(2);
    const bool hasUnit = rest.starts_with("pts");
    const bool goesOn =
        !rest.empty() && ((isLetter(rest.front()) && !hasUnit) || (isOneOf(rest.front(), ".:") && digitAt(1)));
    const std::optional<std::uint64_t> points = parseNumber(digits);
    return points && *points <= Score::maxPoints && !goesOn ? std::optional(Score(*points)) : std::nullopt;
}

/// As in "Score: 128", "my score is 128" or a line that ends in "128 pts"; but not a best score.
void addScoresIn(const BoardLine& line, std::vector<StatedScore>& scores)
{
    constexpr std::array<std::string_view, 10> names{"score",      "points", "punkte", "punktzahl", "puntos",
                                                     "puntuación", "スコア", "得分",   "分数",      "分數"};
    constexpr std::array<std::string_view, 14> otherScores{"best", "high",   "hi",       "highest", "top",
                                                           "max",  "record", "target",   "avg",     "average",
                                                           "mean", "mejor",  "meilleur", "beste"};
    constexpr std::array<std::string_view, 3> links{"is", "of", "was"};
    constexpr std::array<std::string_view, 2> units{"pts", "points"};
    bool isNamed = false;
    bool afterOther = false;
    bool mentionsOther = false;
    for (std::string_view rest = line.source; !rest.empty();) {
        if (isWordByte(rest.front())) {
            const std::string_view word(rest.begin(), std::ranges::find_if_not(rest, isWordByte));
            rest.remove_prefix(word.size());
            isNamed = (isAnyWordOf(word, names) && !afterOther) || (isNamed && isAnyWordOf(word, links));
            afterOther = isAnyWordOf(word, otherScores);
            mentionsOther = mentionsOther || afterOther;
        } else if (isDigit(rest.front())) {
            const std::optional<Score> points = takePoints(rest);
            if (points && (isNamed || (!mentionsOther && isAnyWordOf(trimmed(rest), units))))
                scores.push_back({*points, line.number});
            isNamed = afterOther = false;
        } else {
            mentionsOther = mentionsOther || rest.front() == '+';
            const bool isOneCellOn = rest.front() == ',' && rest.size() > 1 && isDigit(rest[1]);
            isNamed = isNamed && (isOneOf(rest.front(), " \t:=\"'*") || isOneCellOn);
            rest.remove_prefix(1);
        }
    }
}

std::vector<StatedScore> scoresIn(LineSpan lines)
{
    std::vector<StatedScore> scores;
    const char* lastSource = nullptr; // Rows cut from one line share it.
    for (const BoardLine& line : lines) {
        if (std::exchange(lastSource, line.source.data()) != line.source.data())
            addScoresIn(line, scores);
    }
    return scores;
}

} // namespace

std::optional<StatedScore> scoreOf(const BoardLayout& layout)
{
    std::vector<StatedScore> scores = scoresIn({layout.above.begin(), layout.board.end()});
    const std::vector<StatedScore> below = scoresIn(layout.below);
    // A score between two boards is the first's only if the last board has its score below it too.
    const auto isRow = [](const BoardLine& line) { return line.role == BoardLine::Role::Row; };
    const LineSpan belowLast(std::find_if(layout.later.rbegin(), layout.later.rend(), isRow).base(),
                             layout.later.end());
    if (layout.later.empty() || (scores.empty() && !scoresIn(belowLast).empty()))
        scores.insert(scores.end(), below.begin(), below.end());
    const auto agrees = [&](const StatedScore& other) { return other.score == scores.front().score; };
    return !scores.empty() && std::ranges::all_of(scores, agrees) ? std::optional(scores.front()) : std::nullopt;
}

} // namespace twenty48::formats
