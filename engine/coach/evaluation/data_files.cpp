#include "engine/coach/evaluation/data_files.h"

#include "engine/coach/support/sealed_file.h"

#include <algorithm>

namespace twenty48::coach {
namespace {

Size sizeServedBy(NetworkKind kind)
{
    return withShapeOf(kind, [](auto shape) { return shape.size; });
}

bool isAlike(Size one, Size other)
{
    return std::minmax(one.rows, one.cols) == std::minmax(other.rows, other.cols);
}

} // namespace

/// `name` is a function, since most calls need no name. Running out of memory leaves the slot as it was.
template <class Data, class Name, class Read>
std::shared_ptr<const Data> DataFiles::get(Slot<Data>& slot, Size size, const Name& name, const Read& read)
{
    const std::lock_guard lock(slot.mutex);
    if (slot.data || slot.failed)
        return slot.data;
    const std::filesystem::path path = m_folder / name();
    try {
        slot.data = std::make_shared<const Data>(read(path));
        const std::lock_guard noting(m_readingsMutex);
        m_readings[path] = {size, WeightsState::Loaded};
    } catch (const WeightsError& error) {
        std::error_code ignored;
        const bool exists = std::filesystem::exists(path, ignored);
        const std::lock_guard noting(m_readingsMutex);
        m_readings[path] = {size, exists ? WeightsState::Damaged : WeightsState::Missing};
        m_lastFault = error.what();
        slot.failed = true;
    }
    return slot.data;
}

std::shared_ptr<const Network> DataFiles::network(NetworkKind kind)
{
    return get(
        m_networks[static_cast<std::size_t>(kind)], sizeServedBy(kind), [&] { return fileNameOf(kind); },
        [&](const std::filesystem::path& path) { return Network::load(path, kind); });
}

std::shared_ptr<const EndgameTable> DataFiles::table(const BlockEndgame& subject)
{
    const auto index = std::ranges::find(blockEndgames, subject.name, &BlockEndgame::name) - blockEndgames.begin();
    return get(
        m_tables[index], subject.endgame.size, [&] { return subject.fileName(); },
        [&](const std::filesystem::path& path) { return EndgameTable::load(path, subject.endgame); });
}

const OutlookNetwork* DataFiles::outlook()
{
    return get(
               m_outlook, FourByFour::size, [] { return fileNameOf(NetworkKind::Outlook); }, OutlookNetwork::load)
        .get();
}

void DataFiles::keepOnly(Size size)
{
    const auto release = [](auto& slot) {
        if (const std::unique_lock lock(slot.mutex, std::try_to_lock); lock)
            slot.data.reset();
    };
    for (const NetworkKind kind : allNetworkKinds) {
        if (!isAlike(sizeServedBy(kind), size))
            release(m_networks[static_cast<std::size_t>(kind)]);
    }
    for (std::size_t index = 0; index < m_tables.size(); ++index) {
        if (!isAlike(blockEndgames[index].endgame.size, size))
            release(m_tables[index]);
    }
}

WeightsState DataFiles::state(std::optional<Size> size) const
{
    const std::lock_guard lock(m_readingsMutex);
    WeightsState worst = WeightsState::NotNeededYet;
    for (const auto& [path, reading] : m_readings) {
        if (!size || isAlike(reading.size, *size))
            worst = std::max(worst, reading.state);
    }
    return worst;
}

std::string DataFiles::lastFault() const
{
    const std::lock_guard lock(m_readingsMutex);
    return m_lastFault;
}

} // namespace twenty48::coach
