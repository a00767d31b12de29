#pragma once

#include "engine/coach/review/board_features.h"
