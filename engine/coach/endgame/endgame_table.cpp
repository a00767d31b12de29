#include "engine/coach/endgame/endgame_table.h"

#include "engine/coach/support/data_file.h"

#include <algorithm>

namespace twenty48::coach {
namespace {

constexpr std::string_view packedTitle = "Twenty48 endgame 1";

/// Tables tell moves apart by a failure in a million, so what is stored is the chance of failing, as a small float:
/// the low five bits of its exponent and the top eleven of its mantissa.
constexpr int droppedBits = 12;
constexpr std::uint32_t leastFailure = std::bit_cast<std::uint32_t>(0x1p-31F);

std::uint16_t packedChance(float chance)
{
    const std::uint32_t failure = std::max(std::bit_cast<std::uint32_t>(std::max(1 - chance, 0.F)), leastFailure);
    return static_cast<std::uint16_t>((failure - leastFailure + (1 << (droppedBits - 1))) >> droppedBits);
}

float unpackedChance(std::uint64_t packed)
{
    return std::max(1 - std::bit_cast<float>(static_cast<std::uint32_t>(packed << droppedBits) + leastFailure), 0.F);
}

} // namespace

std::string headerOf(const Endgame& endgame)
{
    std::string header;
    for (const WallLayout& layout : endgame.layouts) {
        appendNumber(header, layout.walls().bits, 8);
        appendNumber(header, layout.goalCells(), 8);
    }
    appendNumber(header, endgame.goal.rank(), 1);
    appendNumber(header, endgame.foursPercent, 1);
    return header;
}

void takeHeader(NumberReader& reader, const Endgame& expected)
{
    if (const std::string header = headerOf(expected); reader.takeBytes(header.size()) != header)
        throw DataFileError("it is for another endgame");
}

std::size_t EndgameTable::boardCount() const
{
    std::size_t count = 0;
    for (const auto& [sum, layer] : layers)
        count += layer.keys.size();
    return count;
}

std::optional<float> EndgameTable::chanceOf(Bitboard afterstate) const
{
    const auto layer = layers.find(Endgame::sumOf(afterstate));
    if (layer == layers.end())
        return std::nullopt;
    const std::optional<std::size_t> index = layer->second.keys.indexOf(endgame.keyOf(afterstate));
    return index ? std::optional(layer->second.chances[*index]) : std::nullopt;
}

MoveValues EndgameTable::chancesFrom(Bitboard board) const
{
    MoveValues chances;
    const Slides slides = endgame.slides(board);
    for (std::size_t move = 0; move < chances.size(); ++move) {
        if (endgame.allows(board, slides.boards[move]))
            chances[move] = chanceOf(slides.boards[move]);
    }
    return chances;
}

std::size_t EndgameTable::fileBytes() const
{
    std::size_t bytes = packedTitle.size() + 1 + headerOf(endgame).size() + checksumBytes;
    for (const auto& [sum, layer] : layers)
        bytes += 2 + layer.keys.fileBytes() + 2 * layer.chances.size();
    return bytes;
}

void EndgameTable::roundAsInFile()
{
    for (auto& [sum, layer] : layers) {
        for (float& chance : layer.chances)
            chance = unpackedChance(packedChance(chance));
    }
}

void EndgameTable::save(const std::filesystem::path& path) const
{
    std::string part = headerOf(endgame);
    part.reserve(fileBytes());
    for (const auto& [sum, layer] : layers) {
        appendNumber(part, sum, 2);
        layer.keys.appendTo(part);
        for (const float chance : layer.chances)
            appendNumber(part, packedChance(chance), 2);
    }
    writeDataFile(path, packedTitle, part);
}

EndgameTable EndgameTable::load(const std::filesystem::path& path, const Endgame& expected)
{
    return DataFileReader(path, packedTitle).parse(0, [&](NumberReader& reader) {
        takeHeader(reader, expected);
        EndgameTable table{expected};
        while (!reader.atEnd()) {
            Layer& layer = table.layers[static_cast<int>(reader.take(2))];
            layer.keys = SortedKeys(reader);
            layer.chances.resize(layer.keys.size());
            NumberReader chances(reader.takeBytes(2 * layer.chances.size()));
            for (float& chance : layer.chances)
                chance = unpackedChance(chances.take(2));
        }
        return table;
    });
}

} // namespace twenty48::coach
