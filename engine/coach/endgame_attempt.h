#pragma once

#include "engine/coach/practice/endgame_attempt.h"
#include "engine/coach/review.h"
