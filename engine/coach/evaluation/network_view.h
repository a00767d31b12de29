#pragma once

#include "engine/coach/bitboard.h"
#include "engine/coach/evaluation/network_kind.h"

#include <optional>

namespace twenty48::coach {

/// A network, and a board downgraded to the tiles that it was trained on.
struct NetworkView {
    NetworkKind kind;
    Bitboard board;
    /// Left and up have changed places, as have right and down.
    bool transposed = false;

    /// Whether the network's prices on boards like this one are borne out by exact values or rollouts. Tight boards
    /// turn on details that it cannot see. docs/coach-figures.md has the figures.
    bool isCompetent() const;
};

/// Nothing for a size that has no network, or for too many different tiles to downgrade.
std::optional<NetworkView> networkViewOf(const Board& board);
/// Nothing unless the board is one that the summit network knows.
std::optional<NetworkView> summitViewOf(const Board& board);

} // namespace twenty48::coach
