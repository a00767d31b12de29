#pragma once

#include "engine/coach/practice/lesson_player.h"

namespace twenty48::coach {
using Pupil = LessonPlayer;
using Maxim = LessonRule;
inline constexpr auto allMaxims = allLessonRules;
} // namespace twenty48::coach
