#pragma once

#include "engine/coach/core/advice.h"
#include "engine/coach/endgame/endgame_table.h"
#include "engine/coach/evaluation/data_files.h"
#include "engine/coach/search/network_search.h"

namespace twenty48::coach {

/// `values` are for the image of a board at `symmetry` in `Grid::symmetries`; the result is for the board itself.
inline MoveValues turnedBack(const MoveValues& values, std::size_t symmetry)
{
    MoveValues turned;
    for (const Direction move : allDirections)
        turned[indexOf(move)] = values[indexOf(imageOf(move, symmetry))];
    return turned;
}

/// An estimate of an afterstate's chance, which had better be low than high.
using Guess = std::function<float(Bitboard afterstate)>;

/// The chance of winning after each allowed move, from a table that holds only the likelier afterstates.
MoveValues searchTable(const EndgameTable& packed, Bitboard board, const Guess& guess);

/// Whether a 4x4 board is far enough on for its formation to matter, and is no snake: a player who has built
/// one is not talked out of it. Anything else may be a `Block` that forced moves have broken.
bool suitsBlock(Bitboard board);

/// Plays for a `Block`: by an endgame table where one covers the board, and by the block network in between. The
/// values are shares of a sure win, in no fixed unit. Nothing if a file that it needs cannot be read.
std::optional<MoveValues> searchForBlock(DataFiles& files, Bitboard board, int foursPercent, Level level,
                                         const std::stop_token& stop = {});

/// The same on 3x4, but nothing unless a table covers the board.
std::optional<MoveValues> searchThreeByFourTables(DataFiles& files, Bitboard board, int foursPercent);

} // namespace twenty48::coach
