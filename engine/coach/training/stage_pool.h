#pragma once

#include "engine/coach/bitboard.h"

#include <optional>
#include <vector>

namespace twenty48::coach {

/// Recent boards from every stage of the game, so that training can start where games are lost instead of playing
/// thousands of easy moves to get there.
class StagePool {
public:
    /// The stages divide the tile sums up to twice the largest tile.
    static constexpr int stageCount = 32;

    void remember(int stage, Bitboard board, Random& random)
    {
        if (stage >= stageCount)
            return;
        std::vector<Bitboard>& boards = m_stages[stage];
        if (boards.size() < boardsPerStage)
            boards.push_back(board);
        else
            boards[random.below(boardsPerStage)] = board;
    }

    /// Each large tile that a stage must hold doubles its chance. Nothing if the stage drawn has not
    /// been reached yet.
    std::optional<Bitboard> draw(Random& random) const
    {
        int stage = 0;
        for (int bit = 1; bit < stageCount; bit *= 2)
            stage = stage * 2 + (random.below(3) != 0 ? 1 : 0);
        const std::vector<Bitboard>& boards = m_stages[stage];
        if (boards.empty())
            return std::nullopt;
        return boards[random.below(static_cast<int>(boards.size()))];
    }

private:
    static constexpr int boardsPerStage = 512;

    std::array<std::vector<Bitboard>, stageCount> m_stages;
};

} // namespace twenty48::coach
