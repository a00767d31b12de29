#pragma once

#include "engine/coach/endgame/formation.h"
