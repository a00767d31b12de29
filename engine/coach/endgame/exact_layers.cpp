#include "engine/coach/endgame/exact_layers.h"

#include <set>

namespace twenty48::coach::exact {
namespace {

double orderCountOf(const Layers::Tiles& tiles)
{
    double orders = 1;
    int equals = 1;
    for (int tile = 1; tile < tiles.count; ++tile) {
        equals = tiles.ranks[tile] == tiles.ranks[tile - 1] ? equals + 1 : 1;
        orders = orders * (tile + 1) / equals;
    }
    return orders;
}

} // namespace

Layers::Layers(const SmallGame& game) : m_coder(game.coder()), m_tileSets(tileSumLimit(game.rules().size) / 2)
{
    addPatterns(game);
    addTileSets(game.rules().size, {}, 0);
}

void Layers::addPatterns(const SmallGame& game)
{
    std::set<Key> seen;
    for (std::uint64_t filled = (game.cells() - 1) & game.cells(); filled != 0; filled = (filled - 1) & game.cells()) {
        // Tiles that do not merge rest against a wall if sliding toward it changes nothing.
        const Bitboard unmerging{filled * Bitboard::maxRank};
        if (std::ranges::count(game.slides(unmerging).boards, unmerging) == 0 ||
            !seen.insert(m_coder.keyOf({filled})).second)
            continue;
        Pattern& pattern = m_patterns[std::popcount(filled)].emplace_back();
        for (std::uint64_t rest = filled; rest != 0; rest &= rest - 1)
            pattern.shifts.push_back(std::countr_zero(rest));
        const KeyCoder::Images images = m_coder.imagesOf({filled});
        const std::size_t imageCount = game.rules().size.rows == game.rules().size.cols ? 8 : 4;
        for (std::size_t image = 1; image < imageCount; ++image) {
            if (images[image] == images[0])
                pattern.symmetries.push_back(image);
        }
    }
}

void Layers::addTileSets(Size size, Tiles largestFirst, int tileSum)
{
    Tiles& added = m_tileSets[tileSum / 2].emplace_back(largestFirst);
    std::ranges::reverse(std::span(added.ranks).first(added.count));

    const int place = largestFirst.count++;
    if (largestFirst.count == size.cellCount())
        return;
    const int limit = rankLimit(size, place);
    const int highest = place == 0 ? limit : std::min<int>(limit, largestFirst.ranks[place - 1]);
    for (int rank = 1; rank <= highest; ++rank) {
        largestFirst.ranks[place] = static_cast<std::uint8_t>(rank);
        addTileSets(size, largestFirst, tileSum + (1 << rank));
    }
}

std::vector<Layers::Batch> Layers::batchesOf(int tileSum) const
{
    std::vector<Batch> batches;
    for (const Tiles& tiles : m_tileSets[tileSum / 2]) {
        for (const Pattern& pattern : m_patterns[tiles.count])
            batches.push_back({tiles, &pattern});
    }
    return batches;
}

double Layers::sizeOf(int tileSum) const
{
    double size = 0;
    for (const Batch& batch : batchesOf(tileSum))
        size += orderCountOf(batch.tiles) / static_cast<double>(batch.pattern->symmetries.size() + 1);
    return size;
}

std::vector<Key> Layers::keysOf(const Batch& batch) const
{
    std::vector<Key> keys;
    Tiles tiles = batch.tiles;
    const std::span order = std::span(tiles.ranks).first(tiles.count);
    do {
        Bitboard board;
        for (std::size_t tile = 0; tile < order.size(); ++tile)
            board.bits |= std::uint64_t{order[tile]} << batch.pattern->shifts[tile];
        // Of the orders that are images of each other, only the least counts.
        const KeyCoder::Images images = m_coder.imagesOf(board);
        if (std::ranges::all_of(batch.pattern->symmetries,
                                [&](std::size_t image) { return images[0] <= images[image]; }))
            keys.push_back(m_coder.keyOf(board));
    } while (std::ranges::next_permutation(order).found);
    return keys;
}

} // namespace twenty48::coach::exact
