#include "engine/coach/endgame/paged_table.h"

#include <algorithm>

// The file's first part names the endgame, and each page's sum and first key. Each further part is a page: its keys,
// and then their chances as floats.

namespace twenty48::coach {
namespace {

constexpr const char* titleStart = "Twenty48 whole endgame 3 ";
constexpr std::size_t boardsInPage = 1 << 15;
constexpr std::size_t mostPagesHeld = 128;

} // namespace

PagedTable::PagedTable(EndgameTable solved) : m_endgame(solved.endgame)
{
    for (auto& [sum, layer] : solved.layers) {
        m_pages[m_starts.size()] = std::move(layer);
        m_starts.emplace_back(sum, 0);
    }
}

PagedTable::PagedTable(const Endgame& endgame, std::filesystem::path path, const std::string& name)
    : m_endgame(endgame), m_path(std::move(path)), m_title(titleStart + name)
{
    DataFileReader(m_path, m_title).parse(0, [&](NumberReader& reader) {
        takeHeader(reader, endgame);
        while (!reader.atEnd()) {
            const auto sum = static_cast<int>(reader.take(2));
            m_starts.emplace_back(sum, reader.take(8));
        }
    });
}

void PagedTable::save(const EndgameTable& solved, const std::filesystem::path& path, const std::string& name)
{
    const auto forEachPage = [&](const auto& use) {
        for (const auto& [sum, layer] : solved.layers) {
            const std::vector<std::uint64_t> keys = layer.keys.all();
            for (std::size_t first = 0; first < keys.size(); first += boardsInPage) {
                const std::size_t count = std::min(boardsInPage, keys.size() - first);
                use(sum, std::span(keys).subspan(first, count), std::span(layer.chances).subspan(first, count));
            }
        }
    };
    std::string part = headerOf(solved.endgame);
    std::size_t pages = 0;
    forEachPage([&](int sum, std::span<const std::uint64_t> keys, std::span<const float>) {
        appendNumber(part, sum, 2);
        appendNumber(part, keys.front(), 8);
        ++pages;
    });
    DataFileWriter file(path, titleStart + name, 1 + pages);
    file.add(part);
    forEachPage([&](int, std::span<const std::uint64_t> keys, std::span<const float> chances) {
        part.clear();
        SortedKeys(keys).appendTo(part);
        for (const float chance : chances)
            appendNumber(part, std::bit_cast<std::uint32_t>(chance), 4);
        file.add(part);
    });
    file.finish();
}

const EndgameTable::Layer& PagedTable::page(std::size_t index) const
{
    if (const auto held = m_pages.find(index); held != m_pages.end())
        return held->second;
    if (m_pages.size() >= mostPagesHeld)
        m_pages.clear();
    EndgameTable::Layer read = DataFileReader(m_path, m_title).parse(index + 1, [&](NumberReader& reader) {
        EndgameTable::Layer layer{SortedKeys(reader), {}};
        // A table that was solved from another board may have taken the file's place.
        if (layer.keys.indexOf(m_starts[index].second) != 0)
            throw DataFileError("it has changed");
        layer.chances.resize(layer.keys.size());
        for (float& chance : layer.chances)
            chance = std::bit_cast<float>(static_cast<std::uint32_t>(reader.take(4)));
        return layer;
    });
    return m_pages[index] = std::move(read);
}

std::optional<float> PagedTable::chanceOf(Bitboard afterstate) const
{
    const PageStart place{Endgame::sumOf(afterstate), m_endgame.keyOf(afterstate)};
    const auto after = std::ranges::upper_bound(m_starts, place);
    if (after == m_starts.begin() || after[-1].first != place.first)
        return std::nullopt;
    const std::lock_guard lock(m_mutex);
    const EndgameTable::Layer& layer = page(after - 1 - m_starts.begin());
    const std::optional<std::size_t> index = layer.keys.indexOf(place.second);
    return index ? std::optional(layer.chances[*index]) : std::nullopt;
}

std::optional<Bitboard> PagedTable::randomAfterstate(int sumLimit, Random& random) const
{
    // Most boards of a table are ones that no player would come to, so this is the best of many.
    constexpr int pagesTried = 4;
    constexpr int boardsTried = 64;
    const auto pages = static_cast<int>(std::ranges::lower_bound(m_starts, PageStart{sumLimit, 0}) - m_starts.begin());
    const std::lock_guard lock(m_mutex);
    std::optional<std::pair<float, std::uint64_t>> best;
    for (int tried = 0; pages > 0 && tried < pagesTried; ++tried) {
        const EndgameTable::Layer& layer = page(random.below(pages));
        const std::vector<std::uint64_t> keys = layer.keys.all();
        for (int board = 0; !keys.empty() && board < boardsTried; ++board) {
            const int index = random.below(static_cast<int>(keys.size()));
            best = std::max(best, std::optional(std::pair(layer.chances[index], keys[index])));
        }
    }
    return best ? std::optional(m_endgame.boardOf(best->second)) : std::nullopt;
}

} // namespace twenty48::coach
