#include "engine/coach/training/checkpoint.h"

#include "engine/coach/support/paths.h"
#include "engine/coach/support/sealed_file.h"

#include <bit>

namespace twenty48::coach {
namespace {

constexpr std::uint64_t endOfTable = 0xffffffff;

std::string checkpointTag(NetworkKind kind)
{
    return "Twenty48 checkpoint 1 " + std::string(nameOf(kind)) + "\n";
}

} // namespace

void saveCheckpoint(const std::filesystem::path& path, NetworkKind kind, const Model& model)
{
    std::string body;
    appendNumber(body, model.movesTrained, 8);
    for (const LearningTable* table : {&model.coarse, &model.fine}) {
        for (std::size_t index = 0; index < table->size(); ++index) {
            const LearningTable::Errors errors = table->errors(index);
            if (errors.absoluteSum == 0)
                continue;
            appendNumber(body, index, 4);
            for (const float number : {table->weight(index), errors.sum, errors.absoluteSum})
                appendNumber(body, std::bit_cast<std::uint32_t>(number), 4);
        }
        appendNumber(body, endOfTable, 4);
    }
    writeSealed(path, checkpointTag(kind), body);
}

void loadCheckpoint(const std::filesystem::path& path, NetworkKind kind, Model& model)
{
    const std::string body = readSealed(path, checkpointTag(kind));
    NumberReader reader(body);
    const auto takeFloat = [&] { return std::bit_cast<float>(static_cast<std::uint32_t>(reader.take(4))); };
    model.movesTrained = reader.take(8);
    for (LearningTable* table : {&model.coarse, &model.fine}) {
        for (std::uint64_t index = reader.take(4); index != endOfTable; index = reader.take(4)) {
            if (index >= table->size())
                throw WeightsError(textOf(path) + " holds a weight that this network does not have");
            const float weight = takeFloat();
            table->set(index, weight, {takeFloat(), takeFloat()});
        }
    }
}

} // namespace twenty48::coach
