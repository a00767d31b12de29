#pragma once

#include "engine/coach/endgame/endgame.h"
#include "engine/coach/endgame/endgame_table.h"
#include "engine/coach/evaluation/network.h"
#include "engine/coach/evaluation/outlook_network.h"

#include <atomic>
#include <mutex>
#include <string>
#include <string_view>

namespace twenty48::coach {

/// An endgame that ships, with its walls in the places of a `Block` at the top left.
struct BlockEndgame {
    /// Its free cells and its goal.
    std::string_view name;
    Endgame endgame;
    /// The cells, by index, of which one must hold the smallest wall: those beside a goal cell.
    std::array<int, 2> smallestWallCells;
    /// See `Pruning`.
    int overshoot;
    /// Of its packed table.
    std::size_t bytes;

    std::string fileName() const { return std::string(name) + ".table"; }

    /// `board` with its walls made alike, if it is in this endgame as it stands: not turned or mirrored.
    std::optional<Bitboard> viewOf(Bitboard board) const;
};

/// Four or five walls leave the block's next cell to fill. Six leave a tile to build beside that one. The last two are
/// for 3x4, with one row of three walls. Where two cover a board, the first looks further ahead.
inline constexpr std::array blockEndgames{
    BlockEndgame{"10-512", {{0x0fff0fff}, 0x010010000000, Tile::fromRank(9)}, {6, 6}, 72, 2'000'000},
    BlockEndgame{"11-512", {{0x00ff0fff}, 0x000001000000, Tile::fromRank(9)}, {2, 5}, 56, 5'000'000},
    BlockEndgame{"11-256", {{0x00ff0fff}, 0x000001000000, Tile::fromRank(8)}, {2, 5}, 56, 2'000'000},
    BlockEndgame{"11-128", {{0x00ff0fff}, 0x000001000000, Tile::fromRank(7)}, {2, 5}, 48, 1'000'000},
    BlockEndgame{"12-128", {{0x000f0fff}, 0x000000100000, Tile::fromRank(7)}, {4, 4}, 44, 1'500'000},
    BlockEndgame{"9-512", {{0x00000fff}, 0x000001001000, Tile::fromRank(9), {3, 4}}, {2, 2}, 64, 1'000'000},
    BlockEndgame{"9-256", {{0x00000fff}, 0x000001001000, Tile::fromRank(8), {3, 4}}, {2, 2}, 64, 500'000},
};

/// The networks and tables that ship, each read when it is first needed. A getter returns null if its file is missing
/// or damaged, which affects no other file. Safe to call from several threads.
class DataFiles {
public:
    explicit DataFiles(std::filesystem::path folder);

    /// Of any kind but the outlook.
    std::shared_ptr<const Network> network(NetworkKind kind);
    std::shared_ptr<const EndgameTable> table(const BlockEndgame& subject);
    /// It stays for as long as this object.
    const OutlookNetwork* outlook();

    /// Gives back the memory of the files that serve other boards. All together would take too much.
    void keepOnly(Size size);

    /// Of the files read so far: all of them, or those that serve `size`. Neither waits for a file.
    WeightsState state(std::optional<Size> size = {}) const;
    /// In English, the last file that failed and why.
    std::string lastFault() const;

private:
    struct Slot {
        std::mutex mutex;
        std::shared_ptr<const void> data;
        /// Of the boards that it serves.
        Size size;
        std::atomic<WeightsState> state = WeightsState::NotNeededYet;
    };

    template <class Data, class Name, class Read>
    std::shared_ptr<const Data> get(std::size_t index, const Name& name, const Read& read);

    const std::filesystem::path m_folder;
    /// The networks, and then the tables.
    std::array<Slot, allNetworkKinds.size() + blockEndgames.size()> m_slots;
    mutable std::mutex m_faultMutex;
    std::string m_lastFault;
};

} // namespace twenty48::coach
