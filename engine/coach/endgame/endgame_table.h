#pragma once

#include "engine/coach/core/advice.h"
#include "engine/coach/endgame/endgame.h"
#include "engine/coach/support/sorted_keys.h"

#include <map>

namespace twenty48::coach {

/// Names an endgame in a file. `takeHeader` throws `DataFileError` if the file is for another.
std::string headerOf(const Endgame& endgame);
void takeHeader(NumberReader& reader, const Endgame& expected);

/// The chance of winning an endgame under best play, for some or all of its afterstates.
struct EndgameTable {
    struct Layer {
        /// By `Endgame::keyOf`.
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
};

} // namespace twenty48::coach
