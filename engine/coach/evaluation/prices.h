#pragma once

#include "engine/coach/coach.h"

namespace twenty48::coach {

/// What rough advice charges for a move, at most, unless it can show a risk. It is too little to be flagged.
inline constexpr float roughLossLimit = 0.01F;

/// `advice`, with the move that `second` prefers, and each move at the lower of the two prices. Two evaluators that
/// favour different formations therefore accuse neither. Rough advice has no say: its prices are `second`'s.
Advice withSecondOpinion(Advice advice, const MoveValues& second);

/// `advice`, marked rough. A move keeps a price above `roughLossLimit` only as far as it is likelier than the advised
/// one to end the game within a few moves.
Advice roughened(Advice advice, const Board& board, const Rules& rules);

} // namespace twenty48::coach
