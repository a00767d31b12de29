#pragma once

#include "engine/formats/text.h"
#include "engine/score.h"

#include <optional>

namespace twenty48::formats {

/// What stands between two separators of a typed board.
struct TypedCell {
    /// Empty for a blank cell.
    std::string_view source;
    /// 0 for an empty cell. Nothing for a word.
    std::optional<std::uint64_t> number = 0;

    bool isBlank() const { return source.empty(); }
    bool isWord() const { return !number; }
    bool isWrittenEmpty() const { return number == 0U && !isBlank(); }
};

/// A line of a typed board's text, or one of several rows on a line.
struct BoardLine {
    enum class Role : std::uint8_t { Blank, Rule, Row, Words };

    std::string_view source;
    Role role = Role::Blank;
    char separator = ' ';
    std::vector<TypedCell> cells = {};
    /// It has a digit in it.
    bool hasNumber = false;
    /// Which row it is, counted from 1, of a line that holds a whole board.
    std::size_t rowOfLine = 0;
    /// The score that it states.
    std::optional<Score> score = {};
};

/// A copy of the text with each sign spelled one way, and every character at its old offset. A bracketed row ends in
/// "/", a list of lists is one line, and quotes and a terminal's colours are spaces.
std::string withPlainSigns(const Text& text);

/// Judges each line of such a copy on its own.
std::vector<BoardLine> boardLinesOf(std::string_view plain);

/// The words of a line, whatever parts them.
std::vector<TypedCell> looseCellsOf(std::string_view line);

} // namespace twenty48::formats
