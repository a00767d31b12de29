#include "engine/coach/endgame/endgame_file.h"

#include "engine/coach/endgame/exact_cache_error.h"
#include "engine/coach/support/paths.h"
#include "engine/coach/support/sealed_file.h"

#include <cerrno>
#include <cstring>
#include <fstream>

namespace twenty48::coach {
namespace {

constexpr std::size_t sizeBytes = 4;

/// The name says what was solved, and how. Chances are in the machine's own byte order.
std::string titleOf(const std::filesystem::path& path)
{
    const char* order = std::endian::native == std::endian::little ? "little " : "big ";
    return std::string("Twenty48 whole endgame 1 ") + order + textOf(path.filename()) + '\n';
}

void writePart(std::ofstream& file, std::string_view part)
{
    std::string head;
    appendNumber(head, part.size(), sizeBytes);
    appendNumber(head, checksumOf(part), checksumBytes);
    file << head << part;
}

/// Throws `WeightsError` if it is damaged.
std::string readPart(std::ifstream& file, std::uintmax_t fileBytes)
{
    std::string head(sizeBytes + checksumBytes, '\0');
    file.read(head.data(), std::ssize(head));
    NumberReader reader(head);
    std::string part(std::min<std::uintmax_t>(reader.take(sizeBytes), fileBytes), '\0');
    if (!file.read(part.data(), std::ssize(part)) || reader.take(checksumBytes) != checksumOf(part))
        throw WeightsError("a checksum does not match");
    return part;
}

void addLayer(std::string_view part, EndgameTable& table)
{
    NumberReader reader(part);
    EndgameTable::Layer& layer = table.layers[static_cast<int>(reader.take(sizeBytes))];
    layer.keys = SortedKeys::fromBytes(reader.takeBytes(reader.take(sizeBytes))).value_or(SortedKeys());
    layer.chances.resize(layer.keys.size());
    const std::string_view chances = reader.takeBytes(sizeof(float) * layer.chances.size());
    if (!chances.empty())
        std::memcpy(layer.chances.data(), chances.data(), chances.size());
}

} // namespace

void writeWholeTable(const std::filesystem::path& draft, const std::filesystem::path& path, const EndgameTable& table)
{
    errno = 0;
    std::ofstream file(draft, std::ios::binary);
    std::string part = titleOf(path);
    appendNumber(part, table.layers.size(), sizeBytes);
    writePart(file, part);
    for (const auto& [sum, layer] : table.layers) {
        part.clear();
        appendNumber(part, sum, sizeBytes);
        appendNumber(part, layer.keys.bytes().size(), sizeBytes);
        part += layer.keys.bytes();
        if (const std::size_t bytes = sizeof(float) * layer.chances.size(); bytes > 0) {
            part.resize(part.size() + bytes);
            std::memcpy(&part[part.size() - bytes], layer.chances.data(), bytes);
        }
        writePart(file, part);
    }
    file.close();
    std::error_code error(errno != 0 ? errno : EIO, std::generic_category());
    if (file)
        error = putInPlace(draft, path);
    if (error)
        failOnCache("write", path, error.message());
}

std::optional<EndgameTable> readWholeTable(const std::filesystem::path& path, const Endgame& endgame,
                                           const std::stop_token& stop)
{
    std::error_code error;
    const std::uintmax_t fileBytes = std::filesystem::file_size(path, error);
    if (error)
        return std::nullopt;
    try {
        std::ifstream file(path, std::ios::binary);
        const std::string header = readPart(file, std::min<std::uintmax_t>(fileBytes, 1024));
        NumberReader reader(header);
        if (const std::string title = titleOf(path); reader.takeBytes(title.size()) != title)
            return std::nullopt;
        EndgameTable table{endgame};
        const std::size_t layers = reader.take(sizeBytes);
        for (std::size_t layer = 0; layer < layers && !stop.stop_requested(); ++layer)
            addLayer(readPart(file, fileBytes), table);
        return table.layers.size() == layers ? std::optional(std::move(table)) : std::nullopt;
    } catch (const WeightsError&) {
        return std::nullopt;
    }
}

} // namespace twenty48::coach
