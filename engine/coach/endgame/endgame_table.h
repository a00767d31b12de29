#pragma once

#include "engine/coach/core/advice.h"
#include "engine/coach/endgame/endgame.h"
#include "engine/coach/support/sorted_keys.h"

#include <map>

namespace twenty48::coach {

/// The chance of winning an endgame under best play, for some or all of its afterstates.
struct EndgameTable {
    struct Layer {
        /// By `KeyPacker::keyOf`.
        SortedKeys keys;
        /// In the order of the keys.
        std::vector<float> chances;
    };

    Endgame endgame;
    /// By `Endgame::sumOf`.
    std::map<int, Layer> layers = {};

    std::size_t boardCount() const;
    /// Nothing for an afterstate that was pruned, left out or never reached.
    std::optional<float> chanceOf(Bitboard afterstate) const;
    /// Of each move that is allowed and whose afterstate is known.
    MoveValues chancesFrom(Bitboard board) const;

    std::size_t fileBytes() const;
    /// To the 16 bits that a file keeps of each chance.
    void roundAsInFile();
    /// docs/coach-data.md describes the file. Both throw `DataFileError`.
    void save(const std::filesystem::path& path) const;
    static EndgameTable load(const std::filesystem::path& path, const Endgame& expected);

    /// For the cache folder: with every bit of each chance, and a part for each layer, so that no second copy is ever
    /// in memory. Throws `DataFileError`.
    void saveWhole(const std::filesystem::path& path, const std::string& name) const;
    /// Nothing if the file is missing, damaged, of another format or saved under another name, or after a stop.
    static std::optional<EndgameTable> loadWhole(const std::filesystem::path& path, const std::string& name,
                                                 const Endgame& expected, const std::stop_token& stop);
};

} // namespace twenty48::coach
