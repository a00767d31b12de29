#pragma once

#include "engine/coach/review/habit.h"
