#pragma once

#include "engine/coach/puzzle_generator.h"
#include "engine/coach/review.h"
