#pragma once

#include "engine/formats/board_layout.h"

namespace twenty48::formats {

struct StatedScore {
    Score score;
    std::size_t line = 0;
};

/// The score that is written above, beside or below the first board. Nothing if there are several that differ.
std::optional<StatedScore> scoreOf(const BoardLayout& layout);

} // namespace twenty48::formats
