#include "engine/coach/evaluation/data_files.h"

#include "engine/coach/support/data_file.h"

#include <algorithm>

namespace twenty48::coach {
namespace {

constexpr auto outlookSlot = static_cast<std::size_t>(NetworkKind::Outlook);

bool isAlike(Size one, Size other)
{
    return std::minmax(one.rows, one.cols) == std::minmax(other.rows, other.cols);
}

} // namespace

DataFiles::DataFiles(std::filesystem::path folder) : m_folder(std::move(folder))
{
    for (const NetworkKind kind : allNetworkKinds)
        m_slots[static_cast<std::size_t>(kind)].size = withShapeOf(kind, [](auto shape) { return shape.size; });
    for (std::size_t table = 0; table < shippedEndgameCount; ++table)
        m_slots[allNetworkKinds.size() + table].size = shippedEndgames()[table].endgame.size;
}

/// `name` is a function, since most calls need no name. Running out of memory leaves the slot as it was.
template <class Data, class Name, class Read>
std::shared_ptr<const Data> DataFiles::get(std::size_t index, const Name& name, const Read& read)
{
    Slot& slot = m_slots[index];
    const std::lock_guard lock(slot.mutex);
    if (!slot.data && slot.state <= WeightsState::Loaded) {
        const std::filesystem::path path = m_folder / name();
        try {
            slot.data = std::make_shared<const Data>(read(path));
            slot.state = WeightsState::Loaded;
        } catch (const DataFileError& error) {
            const std::lock_guard noting(m_faultMutex);
            m_lastFault = error.what();
            std::error_code ignored;
            slot.state = std::filesystem::exists(path, ignored) ? WeightsState::Damaged : WeightsState::Missing;
        }
    }
    return std::static_pointer_cast<const Data>(slot.data);
}

std::shared_ptr<const Network> DataFiles::network(NetworkKind kind)
{
    const auto read = [&](const std::filesystem::path& path) { return Network::load(path, kind); };
    return get<Network>(static_cast<std::size_t>(kind), [&] { return fileNameOf(kind); }, read);
}

std::shared_ptr<const EndgameTable> DataFiles::table(const ShippedEndgame& subject)
{
    const auto& all = shippedEndgames();
    const auto index = std::ranges::find(all, subject.name, &ShippedEndgame::name) - all.begin();
    const auto read = [&](const std::filesystem::path& path) { return EndgameTable::load(path, subject.endgame); };
    return get<EndgameTable>(allNetworkKinds.size() + index, [&] { return subject.fileName(); }, read);
}

const OutlookNetwork* DataFiles::outlook()
{
    return get<OutlookNetwork>(
               outlookSlot, [] { return fileNameOf(NetworkKind::Outlook); }, OutlookNetwork::load)
        .get();
}

void DataFiles::keepOnly(Size size)
{
    for (Slot& slot : m_slots) {
        const std::unique_lock lock(slot.mutex, std::try_to_lock);
        if (lock && !isAlike(slot.size, size) && &slot != &m_slots[outlookSlot])
            slot.data.reset();
    }
}

WeightsState DataFiles::state(std::optional<Size> size) const
{
    WeightsState worst = WeightsState::NotNeededYet;
    for (const Slot& slot : m_slots) {
        if (!size || isAlike(slot.size, *size))
            worst = std::max(worst, slot.state.load());
    }
    return worst;
}

std::string DataFiles::lastFault() const
{
    const std::lock_guard lock(m_faultMutex);
    return m_lastFault;
}

} // namespace twenty48::coach
