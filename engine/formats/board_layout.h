#pragma once

#include "engine/formats/board_tokens.h"
#include "engine/formats/text.h"

namespace twenty48::formats {

/// The tokens of each row of a typed board, without titles, notes, ruled lines and brackets. No row is empty.
std::vector<BoardTokens> boardRows(const Text& text);

/// The runs of tokens between those that `divides` picks, empty runs too.
template <typename Predicate>
std::vector<BoardTokens> splitTokens(const BoardTokens& tokens, Predicate divides)
{
    std::vector<BoardTokens> runs(1);
    for (const BoardToken& token : tokens) {
        if (divides(token))
            runs.emplace_back();
        else
            runs.back().push_back(token);
    }
    return runs;
}

std::size_t countItems(const BoardTokens& tokens);

} // namespace twenty48::formats
