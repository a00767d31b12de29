#include "engine/coach/exact/table.h"

#include "engine/coach/support/hash_map.h"
#include "engine/coach/support/machine.h"

#include <set>
#include <vector>

namespace twenty48::coach::exact {
namespace {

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

    explicit Layers(const SmallGame& game) : m_coder(game.coder()), m_tileSets(tileSumLimit(game.rules().size) / 2)
    {
        addPatterns(game);
        addTileSets(game.rules().size, {}, 0);
    }

    std::vector<Batch> batchesOf(int tileSum) const
    {
        std::vector<Batch> batches;
        for (const Tiles& tiles : m_tileSets[tileSum / 2]) {
            for (const Pattern& pattern : m_patterns[tiles.count])
                batches.push_back({tiles, &pattern});
        }
        return batches;
    }

    /// Close to the number of afterstates, without listing them.
    double sizeOf(int tileSum) const
    {
        double size = 0;
        for (const Batch& batch : batchesOf(tileSum))
            size += orderCountOf(batch.tiles) / static_cast<double>(batch.pattern->symmetries.size() + 1);
        return size;
    }

    std::vector<Key> keysOf(const Batch& batch) const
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

private:
    static double orderCountOf(const Tiles& tiles)
    {
        double orders = 1;
        int equals = 1;
        for (int tile = 1; tile < tiles.count; ++tile) {
            equals = tiles.ranks[tile] == tiles.ranks[tile - 1] ? equals + 1 : 1;
            orders = orders * (tile + 1) / equals;
        }
        return orders;
    }

    void addPatterns(const SmallGame& game)
    {
        std::set<Key> seen;
        const std::uint64_t cells = cellsOf(game.rules().size);
        for (std::uint64_t filled = (cells - 1) & cells; filled != 0; filled = (filled - 1) & cells) {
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

    void addTileSets(Size size, Tiles largestFirst, int tileSum)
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

    const KeyCoder& m_coder;
    /// By the number of tiles.
    std::array<std::vector<Pattern>, mostCells> m_patterns;
    /// By half the tile sum.
    std::vector<std::vector<Tiles>> m_tileSets;
};

/// The layers that one move can lead to, in a ring.
class LayerWindow {
public:
    explicit LayerWindow(const Rules& rules) : m_maps(std::bit_ceil(2U * rules.spawnCount)) {}

    const HashMap<Solved>& layer(int tileSum) const { return m_maps[placeOf(tileSum)]; }

    /// Takes the place of a layer that no lower one can lead to.
    void add(int tileSum, std::span<const std::vector<Solved>> batches)
    {
        std::size_t count = 0;
        for (const std::vector<Solved>& batch : batches)
            count += batch.size();
        HashMap<Solved>& map = m_maps[placeOf(tileSum)];
        map.reset(count);
        for (const std::vector<Solved>& batch : batches) {
            constexpr std::size_t ahead = 16;
            for (std::size_t index = 0; index < batch.size(); ++index) {
                map.prefetch(batch[std::min(index + ahead, batch.size() - 1)].key);
                map[batch[index].key] = batch[index];
            }
        }
    }

private:
    std::size_t placeOf(int tileSum) const { return static_cast<std::size_t>(tileSum) / 2 & (m_maps.size() - 1); }

    std::vector<HashMap<Solved>> m_maps;
};

/// Does the sums of `SmallGame::expectedPoints`, in the same order, for many afterstates at once. Taking them through
/// each stage together lets their cache misses overlap, and leaves few branches to mispredict.
class BatchSolver {
public:
    BatchSolver(const SmallGame& game, const LayerWindow& window) : m_game(game), m_window(window) {}

    std::vector<Solved> solve(std::span<const Key> keys, int tileSum)
    {
        constexpr std::size_t together = 32;
        std::vector<Solved> solved(keys.size());
        for (std::size_t first = 0; first < keys.size(); first += together) {
            m_spawns.clear();
            for (std::size_t index = first; index < std::min(first + together, keys.size()); ++index) {
                solved[index] = {keys[index], 1, 0};
                m_game.forEachSpawn(
                    m_game.coder().boardOf(keys[index]), [&](Bitboard board, double chance, int growth) {
                        m_spawns.push_back({board, chance, &m_window.layer(tileSum + growth), &solved[index], 0});
                    });
            }
            valueSpawns(legalMoves());
            for (const Spawned& spawn : m_spawns)
                spawn.from->value += spawn.chance * spawn.best;
        }
        return solved;
    }

private:
    struct Spawned {
        Bitboard board;
        double chance;
        const HashMap<Solved>* layer;
        Solved* from;
        double best;
    };
    struct Move {
        Bitboard slid;
        double points;
        Spawned* from;
        Key key;
    };

    std::span<Move> legalMoves()
    {
        m_moves.resize(std::max(m_moves.size(), 4 * m_spawns.size()));
        std::size_t count = 0;
        for (Spawned& spawn : m_spawns) {
            const Slides slides = m_game.slides(spawn.board);
            for (std::size_t move = 0; move < slides.boards.size(); ++move) {
                // A blocked move is written too, and then overwritten.
                m_moves[count].slid = slides.boards[move];
                m_moves[count].points = m_game.pointsOf(spawn.board, slides, move);
                m_moves[count].from = &spawn;
                count += slides.boards[move] != spawn.board ? 1 : 0;
            }
        }
        return std::span(m_moves).first(count);
    }

    void valueSpawns(std::span<Move> moves) const
    {
        for (Move& move : moves) {
            move.key = m_game.coder().keyOf(move.slid);
            move.from->layer->prefetch(move.key);
        }
        for (const Move& move : moves) {
            Spawned& spawn = *move.from;
            const Solved& next = spawn.layer->find(move.key);
            spawn.best = std::max(spawn.best, move.points + next.value);
            spawn.from->reads += next.reads;
        }
    }

    const SmallGame& m_game;
    const LayerWindow& m_window;
    std::vector<Spawned> m_spawns;
    std::vector<Move> m_moves;
};

/// Returns the values that would take too many reads to recover, and notes that they now take one.
std::vector<Solved> chooseStored(std::span<std::vector<Solved>> batches)
{
    constexpr std::uint32_t mostReads = 256;
    std::vector<Solved> stored;
    for (std::vector<Solved>& batch : batches) {
        for (Solved& solved : batch) {
            if (solved.reads > mostReads) {
                solved.reads = 1;
                stored.push_back(solved);
            }
        }
    }
    std::ranges::sort(stored, {}, &Solved::key);
    return stored;
}

} // namespace

bool solveBackward(const SmallGame& game, int lowestSum, const StoreLayer& store, const SolveProgress& progress,
                   const std::stop_token& stop)
{
    // Starting threads costs more than a smaller layer does.
    constexpr double leastForThreads = 4000;

    // 1. Size the layers, so that progress is the share of afterstates done.
    const Layers layers(game);
    const int highestSum = tileSumLimit(game.rules().size) - 2;
    double total = 0;
    for (int tileSum = highestSum; tileSum >= lowestSum; tileSum -= 2)
        total += layers.sizeOf(tileSum);

    // 2. Slides keep the tile sum and new tiles raise it, so a layer depends only on the few above it.
    LayerWindow window(game.rules());
    double done = 0;
    for (int tileSum = highestSum; tileSum >= lowestSum; tileSum -= 2) {
        // 3. Value the layer's afterstates. They do not depend on each other, so threads share them out.
        const std::vector<Layers::Batch> batches = layers.batchesOf(tileSum);
        std::vector<std::vector<Solved>> solved(batches.size());
        const auto solveOne = [&](std::size_t batch) {
            if (stop.stop_requested())
                return;
            const std::vector<Key> keys = layers.keysOf(batches[batch]);
            runOn(fastestCodePath(), [&] { solved[batch] = BatchSolver(game, window).solve(keys, tileSum); });
        };
        const double size = layers.sizeOf(tileSum);
        parallelFor(batches.size(), size >= leastForThreads ? coreCount() : 0, solveOne);
        if (stop.stop_requested())
            return false;

        // 4. Two afterstates in three are a few moves from the end of the game or from stored values. Store the rest.
        store(tileSum, chooseStored(solved));

        // 5. Keep them all, unrounded, for the layers below.
        window.add(tileSum, solved);
        done += size;
        if (progress && size > 0)
            progress(done / total);
    }
    return true;
}

} // namespace twenty48::coach::exact
