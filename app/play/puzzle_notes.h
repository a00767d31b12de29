#pragma once

#include "app/storage/puzzle_store.h"

namespace twenty48::app {

using PuzzleNotes = PuzzleStore;

} // namespace twenty48::app
