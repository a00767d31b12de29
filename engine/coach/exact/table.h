#pragma once

#include "engine/coach/exact/small_game.h"
#include "engine/coach/support/cache_folder.h"
#include "engine/coach/support/data_file.h"

#include <memory>
#include <span>

namespace twenty48::coach::exact {

/// Given the values to store of each layer, sorted by key, from the highest tile sum down.
using StoreLayer = std::function<void(int tileSum, std::span<const Solved>)>;

/// Values every afterstate of `game` from `lowestSum` up by backward induction, holding only a few layers at a time.
/// False if it was stopped.
bool solveBackward(const SmallGame& game, int lowestSum, const StoreLayer& store, const SolveProgress& progress,
                   const std::stop_token& stop);

enum class Precision : std::uint8_t {
    Full,    ///< A double.
    Rounded, ///< To the nearest 1/1024 of a point, in three bytes.
};

/// The values of a game from some tile sum up, in memory or in a file. It stores a third of them: the others follow
/// from those in a short search. Safe to read from several threads.
class Table {
public:
    using Pointer = std::shared_ptr<const Table>;

    /// Null if it was stopped.
    static Pointer solve(const SmallGame& game, int lowestSum, Precision precision, const SolveProgress& progress,
                         const std::stop_token& stop);
    /// Solves the whole game into a file, rounded, and opens that. Null if it was stopped. Throws `DataFileError`.
    static Pointer solveInto(const CacheFolder& cache, const SmallGame& game, const SolveProgress& progress,
                             const std::stop_token& stop);
    /// Null if the file is missing, or is plainly damaged or of another format.
    static Pointer open(const CacheFolder& cache, const SmallGame& game);
    static std::filesystem::path pathIn(const CacheFolder& cache, const SmallGame& game);

    /// With no layers yet.
    Table(const SmallGame& game, int lowestSum);

    bool covers(const SmallGame& game, int tileSum) const
    {
        return game.rules() == m_game.rules() && tileSum >= m_lowestSum;
    }

    /// `board` is covered, and within the tile limits. Throws `DataFileError` if a layer that it reads is damaged.
    MoveValues moveValues(const Board& board) const;

private:
    class Layer;
    using Layers = std::vector<std::shared_ptr<const Layer>>;

    std::shared_ptr<const Layer> layer(int tileSum) const;
    double valueOf(Afterstate afterstate, int firstSum, Layers& fetched) const;

    SmallGame m_game;
    int m_lowestSum;
    /// It has a part for each layer, from the highest tile sum down.
    std::optional<DataFileReader> m_file;

    mutable std::mutex m_mutex;
    /// By half the tile sum. Of a file, only those that were read lately.
    mutable Layers m_layers;
    mutable std::size_t m_bytesRead = 0;
};

} // namespace twenty48::coach::exact
