#include "engine/coach/endgame/exact_file.h"

#include "engine/coach/endgame/exact_backward.h"
#include "engine/coach/endgame/exact_tiles.h"
#include "engine/coach/support/sealed_file.h"

#include <cerrno>
#include <ranges>
#include <system_error>

// A table file is, with every number lowest byte first:
// 1. A heading in text, with the format's version and the rules.
// 2. The packed layers, from the highest tile sum down to 0.
// 3. A directory: the size and the checksum of each layer in that order, in 4 and 8 bytes.
// 4. The directory's checksum, in 8 bytes.

namespace twenty48::coach::exact {
namespace {

constexpr std::size_t layerSizeBytes = 4;
constexpr std::size_t digestBytes = 8;
/// A game needs about ten layers at a time, of 120 kB on average.
constexpr std::size_t mostLoadedBytes = 12'000'000;

std::string headingOf(const Rules& rules)
{
    return "Twenty48 exact table 1\n" + std::to_string(rules.size.rows) + "x" + std::to_string(rules.size.cols) +
           " fours " + std::to_string(rules.foursPercent) + " new " + std::to_string(rules.spawnCount) +
           (rules.scoring == Scoring::Sum ? " sum\n" : " flat\n");
}

/// Each step is reversible, so damage within one word always shows.
std::uint64_t digestOf(std::string_view bytes)
{
    std::uint64_t digest = bytes.size() + 1;
    const auto add = [&](std::uint64_t word) { digest = std::rotl((digest ^ word) * 0x9e3779b97f4a7c15, 29); };
    NumberReader reader(bytes);
    for (std::size_t word = 0; word < bytes.size() / 8; ++word)
        add(reader.take(8));
    add(reader.take(bytes.size() % 8));
    return digest;
}

/// Streams do not say why they failed, but the calls beneath them do.
std::string lastSystemError()
{
    return std::generic_category().message(errno != 0 ? errno : EIO);
}

} // namespace

bool writeTable(const std::filesystem::path& path, const SmallGame& game, const SolveProgress& progress,
                const std::stop_token& stop)
{
    std::ofstream file;
    const auto checked = [&](const auto& step) {
        errno = 0;
        step();
        if (!file)
            failOnCache("write in", path.parent_path(), lastSystemError());
    };
    checked([&] { file.open(path, std::ios::binary); });
    checked([&] { file << headingOf(game.rules()) << std::flush; });

    std::string directory;
    const auto store = [&](int, std::span<const Solved> solved) {
        const PackedLayer layer(solved, Precision::Rounded);
        checked([&] { file << layer.bytes(); });
        appendNumber(directory, layer.bytes().size(), layerSizeBytes);
        appendNumber(directory, digestOf(layer.bytes()), digestBytes);
    };
    if (!solveBackward(game, 0, store, progress, stop))
        return false;

    appendNumber(directory, digestOf(directory), digestBytes);
    checked([&] { file << directory; });
    checked([&] { file.close(); });
    return true;
}

FileTable::FileTable(std::filesystem::path path, const SmallGame& game)
    : ValueTable(game, 0), m_path(std::move(path)), m_extents(tileSumLimit(game.rules().size) / 2)
{
    errno = 0;
    m_file.open(m_path, std::ios::binary | std::ios::ate);
    const std::streamoff end = m_file.tellg();
    if (end < 0)
        failOnCache("read", m_path, lastSystemError());

    const auto fileSize = static_cast<std::uint64_t>(end);
    const std::string heading = headingOf(game.rules());
    const std::size_t directorySize = m_extents.size() * (layerSizeBytes + digestBytes);
    if (fileSize < heading.size() + directorySize + digestBytes || read(0, heading.size()) != heading)
        failAsDamaged();

    const std::uint64_t directoryStart = fileSize - directorySize - digestBytes;
    const std::string directory = read(directoryStart, directorySize + digestBytes);
    NumberReader reader(directory);
    std::uint64_t offset = heading.size();
    for (Extent& extent : m_extents | std::views::reverse) {
        extent = {offset, static_cast<std::size_t>(reader.take(layerSizeBytes)), reader.take(digestBytes)};
        offset += extent.size;
    }
    if (offset != directoryStart ||
        reader.take(digestBytes) != digestOf(std::string_view(directory).substr(0, directorySize)))
        failAsDamaged();
}

std::shared_ptr<const PackedLayer> FileTable::layer(int tileSum) const
{
    if (const std::lock_guard lock(m_loadedMutex); std::shared_ptr<const PackedLayer> loaded = findLoaded(tileSum))
        return loaded;

    const Extent& extent = m_extents[tileSum / 2];
    auto fresh = std::make_shared<const PackedLayer>(read(extent.offset, extent.size), Precision::Rounded);
    if (digestOf(fresh->bytes()) != extent.checksum)
        failAsDamaged();

    const std::lock_guard lock(m_loadedMutex);
    if (!findLoaded(tileSum)) {
        m_loaded.push_back({tileSum, fresh});
        m_loadedBytes += extent.size;
    }
    for (; m_loadedBytes > mostLoadedBytes; m_loaded.erase(m_loaded.begin()))
        m_loadedBytes -= m_loaded.front().layer->bytes().size();
    return fresh;
}

std::shared_ptr<const PackedLayer> FileTable::findLoaded(int tileSum) const
{
    const auto found = std::ranges::find(m_loaded.rbegin(), m_loaded.rend(), tileSum, &Loaded::tileSum);
    if (found == m_loaded.rend())
        return nullptr;
    std::rotate(found.base() - 1, found.base(), m_loaded.end());
    return m_loaded.back().layer;
}

std::string FileTable::read(std::uint64_t offset, std::size_t size) const
{
    std::string bytes(size, '\0');
    const std::lock_guard lock(m_fileMutex);
    m_file.clear();
    m_file.seekg(static_cast<std::streamoff>(offset));
    if (!m_file.read(bytes.data(), static_cast<std::streamsize>(size)))
        failAsDamaged();
    return bytes;
}

void FileTable::failAsDamaged() const
{
    failOnCache("read", m_path, "it is damaged");
}

} // namespace twenty48::coach::exact
