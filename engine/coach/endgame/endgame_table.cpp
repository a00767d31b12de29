#include "engine/coach/endgame/endgame_table.h"

#include "engine/coach/support/paths.h"
#include "engine/coach/support/sealed_file.h"

#include <algorithm>

namespace twenty48::coach {
namespace {

constexpr std::string_view tableTag = "Twenty48 endgame 1\n";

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

std::string headerOf(const Endgame& endgame)
{
    std::string header;
    appendNumber(header, endgame.walls.bits, 8);
    appendNumber(header, endgame.goalCells, 8);
    appendNumber(header, endgame.goal.rank(), 1);
    appendNumber(header, endgame.foursPercent, 1);
    return header;
}

} // namespace

std::size_t EndgameTable::boardCount() const
{
    std::size_t count = 0;
    for (const auto& [sum, layer] : layers)
        count += layer.keys.size();
    return count;
}

std::optional<float> EndgameTable::chanceOf(Bitboard afterstate) const
{
    const auto layer = layers.find(endgame.sumOf(afterstate));
    if (layer == layers.end())
        return std::nullopt;
    const std::optional<std::size_t> index = layer->second.keys.indexOf(KeyPacker(endgame).keyOf(afterstate));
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
    std::size_t bytes = tableTag.size() + headerOf(endgame).size() + checksumBytes;
    for (const auto& [sum, layer] : layers)
        bytes += 2 + 4 + layer.keys.bytes().size() + 2 * layer.chances.size();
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
    std::string body = headerOf(endgame);
    body.reserve(fileBytes());
    for (const auto& [sum, layer] : layers) {
        appendNumber(body, sum, 2);
        appendNumber(body, layer.keys.bytes().size(), 4);
        body += layer.keys.bytes();
        for (const float chance : layer.chances)
            appendNumber(body, packedChance(chance), 2);
    }
    writeSealed(path, tableTag, body);
}

EndgameTable EndgameTable::load(const std::filesystem::path& path, const Endgame& expected)
{
    const std::string body = readSealed(path, tableTag);
    try {
        NumberReader reader(body);
        if (const std::string header = headerOf(expected); reader.takeBytes(header.size()) != header)
            throw WeightsError("it is for another endgame");
        EndgameTable table{expected};
        while (!reader.atEnd()) {
            Layer& layer = table.layers[static_cast<int>(reader.take(2))];
            std::optional<SortedKeys> keys = SortedKeys::fromBytes(reader.takeBytes(reader.take(4)));
            if (!keys)
                throw WeightsError("a list of boards is cut short");
            layer.keys = std::move(*keys);
            layer.chances.resize(layer.keys.size());
            for (float& chance : layer.chances)
                chance = unpackedChance(reader.take(2));
        }
        return table;
    } catch (const WeightsError& error) {
        throw WeightsError(textOf(path) + " is damaged: " + error.what());
    }
}

} // namespace twenty48::coach
