#pragma once

#include "engine/coach/chance.h"
