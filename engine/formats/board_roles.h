#pragma once

#include "engine/formats/board_lines.h"

namespace twenty48::formats {

/// Gives each line its role, by comparing it with the plainest rows of the text. Rows lose their labels, remarks and
/// brackets, and a line of several rows becomes several lines.
std::vector<BoardLine> withRoles(std::vector<BoardLine> lines);

} // namespace twenty48::formats
