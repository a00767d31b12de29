#pragma once

#include "engine/coach/endgame/block_endgames.h"
#include "engine/coach/endgame/endgame_table.h"
#include "engine/coach/evaluation/network.h"
#include "engine/coach/evaluation/outlook_network.h"

#include <mutex>

namespace twenty48::coach {

/// The networks and tables that ship, each read when it is first needed. A getter returns null if its file is missing
/// or damaged, which affects no other file. Safe to call from several threads.
class DataFiles {
public:
    explicit DataFiles(std::filesystem::path folder) : m_folder(std::move(folder)) {}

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
    template <class Data>
    struct Slot {
        std::mutex mutex;
        std::shared_ptr<const Data> data;
        bool failed = false;
    };

    struct Reading {
        Size size;
        WeightsState state;
    };

    template <class Data, class Name, class Read>
    std::shared_ptr<const Data> get(Slot<Data>& slot, Size size, const Name& name, const Read& read);

    const std::filesystem::path m_folder;
    std::array<Slot<Network>, allNetworkKinds.size()> m_networks;
    std::array<Slot<EndgameTable>, blockEndgames.size()> m_tables;
    Slot<OutlookNetwork> m_outlook;

    mutable std::mutex m_readingsMutex;
    std::map<std::filesystem::path, Reading> m_readings;
    std::string m_lastFault;
};

} // namespace twenty48::coach
