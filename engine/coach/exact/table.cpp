#include "engine/coach/exact/table.h"

#include "engine/coach/support/sorted_keys.h"

#include <cmath>

namespace twenty48::coach::exact {
namespace {

std::string nameOf(const Rules& rules)
{
    return std::to_string(rules.size.rows) + "x" + std::to_string(rules.size.cols) + "-" +
           std::to_string(rules.foursPercent) + "-" + std::to_string(rules.spawnCount) +
           (rules.scoring == Scoring::Sum ? "-sum" : "-flat");
}

std::string titleOf(const SmallGame& game)
{
    return "Twenty48 exact table 2 " + nameOf(game.rules());
}

std::size_t layerCountOf(const SmallGame& game)
{
    return tileSumLimit(game.rules().size) / 2;
}

} // namespace

/// The stored values of one tile sum. In a file, its keys come first and then their values.
class Table::Layer {
public:
    /// `solved` are sorted by key.
    Layer(std::span<const Solved> solved, Precision precision) : m_precision(precision)
    {
        std::vector<std::uint64_t> keys(solved.size());
        std::ranges::transform(solved, keys.begin(), shortened, &Solved::key);
        m_keys = SortedKeys(keys);
        m_values.reserve(solved.size() * valueBytes());
        for (const auto& [key, reads, value] : solved) {
            const auto steps = static_cast<std::uint64_t>(std::llround(value * stepsPerPoint));
            appendNumber(m_values, precision == Precision::Full ? std::bit_cast<std::uint64_t>(value) : steps,
                         valueBytes());
        }
    }

    explicit Layer(NumberReader& reader) : m_keys(reader), m_values(reader.takeBytes(m_keys.size() * valueBytes())) {}

    std::size_t fileBytes() const { return m_keys.fileBytes() + m_values.size(); }

    std::string packed() const
    {
        std::string part;
        m_keys.appendTo(part);
        return part += m_values;
    }

    std::optional<double> find(Key key) const
    {
        const std::optional<std::size_t> index = m_keys.indexOf(shortened(key));
        if (!index)
            return std::nullopt;
        const std::uint64_t bits =
            NumberReader(std::string_view(m_values).substr(*index * valueBytes())).take(valueBytes());
        return m_precision == Precision::Full ? std::bit_cast<double>(bits) : static_cast<double>(bits) / stepsPerPoint;
    }

private:
    /// Three bytes then hold 16,384 points, which is about what the luckiest possible 3x3 game scores.
    static constexpr double stepsPerPoint = 1024;

    /// A key loses its lowest digit, which the tile sum implies. Most gaps between keys then fit in one byte.
    static std::uint64_t shortened(Key key) { return static_cast<std::uint32_t>(key) / keyRadix; }
    std::size_t valueBytes() const { return m_precision == Precision::Full ? 8 : 3; }

    Precision m_precision = Precision::Rounded;
    SortedKeys m_keys;
    std::string m_values;
};

Table::Table(const SmallGame& game, int lowestSum) : m_game(game), m_lowestSum(lowestSum), m_layers(layerCountOf(game))
{
}

Table::Pointer Table::solve(const SmallGame& game, int lowestSum, Precision precision, const SolveProgress& progress,
                            const std::stop_token& stop)
{
    const auto table = std::make_shared<Table>(game, lowestSum);
    const auto store = [&](int tileSum, std::span<const Solved> solved) {
        table->m_layers[tileSum / 2] = std::make_shared<const Layer>(solved, precision);
    };
    return solveBackward(game, lowestSum, store, progress, stop) ? table : nullptr;
}

Table::Pointer Table::solveInto(const CacheFolder& cache, const SmallGame& game, const SolveProgress& progress,
                                const std::stop_token& stop)
{
    const std::filesystem::path path = pathIn(cache, game);
    for (bool mayRetry = true;; mayRetry = false) {
        cache.prepareFor(path);
        DataFileWriter file(path, titleOf(game), layerCountOf(game));
        const auto store = [&](int, std::span<const Solved> solved) {
            file.add(Layer(solved, Precision::Rounded).packed());
        };
        if (!solveBackward(game, 0, store, progress, stop))
            return nullptr;
        // The folder may have been emptied meanwhile, which is no reason to give up on it.
        if (std::error_code ignored; mayRetry && !std::filesystem::exists(file.draft(), ignored))
            continue;
        try {
            file.finish();
        } catch (const DataFileError&) {
            // Where an open file cannot be replaced, another process's table serves as well.
            if (!open(cache, game))
                throw;
        }
        if (Pointer table = open(cache, game))
            return table;
        throw DataFileError::damaged(path, "it does not read back");
    }
}

Table::Pointer Table::open(const CacheFolder& cache, const SmallGame& game)
{
    const auto table = std::make_shared<Table>(game, 0);
    try {
        table->m_file.emplace(pathIn(cache, game), titleOf(game));
    } catch (const DataFileError&) {
        return nullptr;
    }
    cache.noteUse(pathIn(cache, game));
    return table;
}

std::filesystem::path Table::pathIn(const CacheFolder& cache, const SmallGame& game)
{
    return cache.pathOf(nameOf(game.rules()));
}

MoveValues Table::moveValues(const Board& board) const
{
    const int tileSum = Bitboard::of(board).tileSum();
    Layers fetched;
    return m_game.moveValues(board, [&](Afterstate afterstate) { return valueOf(afterstate, tileSum, fetched); });
}

/// `fetched` holds on to the layers from `firstSum` up that one question needs, so that each is fetched once.
double Table::valueOf(Afterstate afterstate, int firstSum, Layers& fetched) const
{
    const auto place = static_cast<std::size_t>(afterstate.tileSum - firstSum) / 2;
    if (place >= fetched.size())
        fetched.resize(place + 8);
    if (!fetched[place])
        fetched[place] = layer(afterstate.tileSum);
    if (const std::optional<double> stored = fetched[place]->find(afterstate.key))
        return *stored;
    return m_game.expectedPoints(afterstate, [&](Afterstate next) { return valueOf(next, firstSum, fetched); });
}

std::shared_ptr<const Table::Layer> Table::layer(int tileSum) const
{
    // A game needs about ten layers at a time, of 120 kB on average, so forgetting all now and then costs little.
    constexpr std::size_t mostBytesRead = 12'000'000;
    const std::size_t index = tileSum / 2;
    if (const std::lock_guard lock(m_mutex); m_layers[index])
        return m_layers[index];
    const auto fresh = m_file->parse(layerCountOf(m_game) - 1 - index,
                                     [](NumberReader& reader) { return std::make_shared<const Layer>(reader); });
    const std::lock_guard lock(m_mutex);
    if (m_bytesRead > mostBytesRead) {
        std::ranges::fill(m_layers, nullptr);
        m_bytesRead = 0;
    }
    m_bytesRead += fresh->fileBytes();
    return m_layers[index] = fresh;
}

} // namespace twenty48::coach::exact
