#pragma once

#include "engine/coach/practice/lesson_player.h"

namespace twenty48::coach {
using Trial = TrialGames;
} // namespace twenty48::coach
