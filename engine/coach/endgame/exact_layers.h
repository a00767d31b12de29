#pragma once

#include "engine/coach/endgame/exact_game.h"
#include "engine/coach/endgame/exact_tiles.h"

#include <vector>

namespace twenty48::coach::exact {

/// Lists the afterstates of each tile sum: every board within the tile limits whose tiles rest against a wall, with a
/// cell to spare, once for all its images. That is more than games reach, but needs no forward pass and covers typed
/// boards too.
class Layers {
public:
    /// The ranks of some tiles, smallest first.
    struct Tiles {
        std::array<std::uint8_t, mostCells> ranks{};
        int count = 0;
    };
    /// Which cells hold tiles.
    struct Pattern {
        /// Where each of them is in a bitboard.
        std::vector<int> shifts;
        /// The other images, as `KeyCoder` numbers them, that fill the same cells.
        std::vector<std::size_t> symmetries;
    };
    /// All the orders of some tiles on one pattern: at most a few milliseconds of work.
    struct Batch {
        Tiles tiles;
        const Pattern* pattern;
    };

    explicit Layers(const SmallGame& game);

    std::vector<Batch> batchesOf(int tileSum) const;
    /// Close to the number of afterstates, without listing them.
    double sizeOf(int tileSum) const;
    std::vector<Key> keysOf(const Batch& batch) const;

private:
    void addPatterns(const SmallGame& game);
    void addTileSets(Size size, Tiles largestFirst, int tileSum);

    const KeyCoder& m_coder;
    /// By the number of tiles.
    std::array<std::vector<Pattern>, mostCells> m_patterns;
    /// By half the tile sum.
    std::vector<std::vector<Tiles>> m_tileSets;
};

} // namespace twenty48::coach::exact
