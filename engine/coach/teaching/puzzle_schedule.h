#pragma once

#include "engine/coach/practice/puzzle.h"
#include "engine/coach/review.h"
