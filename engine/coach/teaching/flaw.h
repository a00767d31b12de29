#pragma once

#include "engine/coach/review.h"
#include "engine/coach/review/flaw.h"
