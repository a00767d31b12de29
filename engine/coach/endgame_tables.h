#pragma once

#include "engine/coach/coach.h"
#include "engine/coach/endgame/endgame_tables.h"

namespace twenty48::coach {
using ExactCacheError = DataFileError;
} // namespace twenty48::coach
