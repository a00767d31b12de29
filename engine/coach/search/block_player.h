#pragma once

#include "engine/coach/evaluation/data_files.h"
#include "engine/coach/search/network_search.h"

namespace twenty48::coach {

/// Whether a 4x4 board is far enough on for its formation to matter, and is a `Block` or the start of one. A
/// player who has built anything else is not talked out of it.
bool suitsBlock(Bitboard board);

/// Plays for a `Block`: by an endgame table where one covers the board, and by the block network in between. The
/// values are shares of a sure win, in no fixed unit. Nothing if a file that it needs cannot be read.
std::optional<MoveValues> searchForBlock(DataFiles& files, Bitboard board, int foursPercent, Level level,
                                         const std::stop_token& stop = {});

/// The same on 3x4, but nothing unless a table covers the board.
std::optional<MoveValues> searchThreeByFourTables(DataFiles& files, Bitboard board, int foursPercent);

} // namespace twenty48::coach
