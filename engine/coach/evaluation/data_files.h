#pragma once

#include "engine/coach/endgame/endgame_table.h"
#include "engine/coach/endgame/shipped_endgames.h"
#include "engine/coach/evaluation/network.h"
#include "engine/coach/evaluation/outlook_network.h"

#include <atomic>
#include <mutex>
#include <string>
#include <string_view>

namespace twenty48::coach {

/// The networks and tables that ship, each read when it is first needed. A getter returns null if its file is missing
/// or damaged, which affects no other file. Safe to call from several threads.
class DataFiles {
public:
    explicit DataFiles(std::filesystem::path folder);

    /// Of any kind but the outlook.
    std::shared_ptr<const Network> network(NetworkKind kind);
    std::shared_ptr<const EndgameTable> table(const ShippedEndgame& subject);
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
    std::array<Slot, allNetworkKinds.size() + shippedEndgameCount> m_slots;
    mutable std::mutex m_faultMutex;
    std::string m_lastFault;
};

} // namespace twenty48::coach
