#pragma once

#include "engine/formats/formats.h"

/// Everything that a reader may have to tell besides a fault. Lines are counted from 1.
namespace twenty48::formats::notes {

Note skippedLines(std::vector<std::size_t> lines);
Note skippedBesideRows(std::vector<std::size_t> lines);
Note skippedMargins(std::size_t line);
Note emptyRows(std::vector<std::size_t> lines);
Note filledAtStart(std::size_t line);
Note filledAtEnd(std::vector<std::size_t> lines);
Note joinedRows(std::size_t line);
Note firstBoard(std::size_t lineOfNext);
Note exponents(std::size_t line);
Note roundedTile(std::size_t line, std::string_view written, Tile tile);
Note cellOrder(std::size_t line);
Note sizeFromCellCount(std::size_t line, Size size);
Note sizeOfScores();
Note score(std::size_t line, Score score);
Note spaceAsMove(std::size_t line);

} // namespace twenty48::formats::notes
