#include "engine/coach/endgame/exact_backward.h"

#include "engine/coach/endgame/exact_layers.h"
#include "engine/coach/support/code_path.h"
#include "engine/coach/support/parallel_for.h"

namespace twenty48::coach::exact {
namespace {

/// The layers that one move can lead to, in a ring.
class LayerWindow {
public:
    explicit LayerWindow(const Rules& rules) : m_maps(std::bit_ceil(2U * rules.spawnCount)) {}

    const SolvedMap& layer(int tileSum) const { return m_maps[placeOf(tileSum)]; }

    /// Takes the place of a layer that no lower one can lead to.
    void add(int tileSum, std::span<const std::vector<Solved>> batches)
    {
        std::size_t count = 0;
        for (const std::vector<Solved>& batch : batches)
            count += batch.size();
        SolvedMap& map = m_maps[placeOf(tileSum)];
        map.reset(count);
        for (const std::vector<Solved>& batch : batches) {
            constexpr std::size_t ahead = 16;
            for (std::size_t index = 0; index < batch.size(); ++index) {
                map.expect(batch[std::min(index + ahead, batch.size() - 1)].key);
                map.insert(batch[index]);
            }
        }
    }

private:
    std::size_t placeOf(int tileSum) const { return static_cast<std::size_t>(tileSum) / 2 & (m_maps.size() - 1); }

    std::vector<SolvedMap> m_maps;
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
        const SolvedMap* layer;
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
            move.from->layer->expect(move.key);
        }
        for (const Move& move : moves) {
            Spawned& spawn = *move.from;
            const Solved& next = (*spawn.layer)[move.key];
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
        if (size >= leastForThreads) {
            parallelFor(batches.size(), coreCount(), solveOne);
        } else {
            for (std::size_t batch = 0; batch < batches.size(); ++batch)
                solveOne(batch);
        }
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
