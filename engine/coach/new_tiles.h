#pragma once

#include "engine/coach/coach.h"
