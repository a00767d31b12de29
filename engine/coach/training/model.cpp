#include "engine/coach/training/model.h"

#include "engine/coach/evaluation/outlook_network.h"
#include "engine/coach/support/data_file.h"

#include <algorithm>
#include <bit>
#include <span>
#include <vector>

namespace twenty48::coach {
namespace {

constexpr std::uint64_t endOfTable = 0xffffffff;

std::string checkpointTitle(NetworkKind kind)
{
    return "Twenty48 checkpoint 1 " + std::string(nameOf(kind));
}

/// A weight that training touched, and the harm done by each way of shortening it.
struct Candidate {
    float harmIfDropped = 0;
    float harmIfShort = 0;
    std::int16_t units = 0;
    /// Its last two cells, if it is a fine weight.
    std::uint8_t extension = 0;

    int shortSteps() const
    {
        return std::clamp((units + (units < 0 ? -1 : 1) * Network::shortStep / 2) / Network::shortStep, -64, 63);
    }

    /// 0, 1 or 2: whichever does least harm once each byte is charged at `price`.
    int bytesAt(float price) const
    {
        constexpr float presenceBytes = 0.4F;
        const float kept = std::min(harmIfShort + price, 2 * price) + presenceBytes * price;
        if (harmIfDropped <= kept)
            return 0;
        return harmIfShort < price ? 1 : 2;
    }

    void appendTo(std::string& body, int bytes) const
    {
        appendNumber(body, static_cast<std::uint64_t>(bytes == 1 ? shortSteps() * 2 : units * 2 + 1), bytes);
    }
};

Candidate candidateAt(const LearningTable& table, std::size_t index, float unit)
{
    Candidate candidate;
    candidate.units = static_cast<std::int16_t>(std::clamp(std::round(table.weight(index) / unit), -16384.F, 16383.F));
    // Errors add up with visits. The power below 1 allows for search, which strays further than training's games.
    const float use = std::pow(table.errors(index).absoluteSum, 0.75F);
    const auto harm = [&](int error) { return use * static_cast<float>(error * error); };
    candidate.harmIfDropped = harm(candidate.units);
    candidate.harmIfShort = harm(candidate.units - candidate.shortSteps() * Network::shortStep);
    return candidate;
}

class Packer {
public:
    Packer(const Model& model, float unit) : m_unit(unit), m_families(model.coarse.size())
    {
        for (std::size_t index = 0; index < model.coarse.size(); ++index)
            m_families[index].coarse = candidateAt(model.coarse, index, unit);
        for (Feature feature = 0; feature < model.fine.size(); ++feature) {
            if (model.fine.weight(feature) == 0)
                continue;
            Candidate candidate = candidateAt(model.fine, feature, unit);
            candidate.extension = static_cast<std::uint8_t>(feature >> 16);
            m_families[coarseOf(feature)].fine.push_back(candidate);
        }
    }

    std::string packAt(float price) const
    {
        std::string weights;
        std::size_t fineCount = 0;
        for (std::size_t first = 0; first < m_families.size(); first += 16) {
            std::string sixteen;
            unsigned withWeight = 0;
            unsigned withFine = 0;
            for (unsigned offset = 0; offset < 16; ++offset) {
                const Family& family = m_families[first + offset];
                const int bytes = family.coarse.bytesAt(price);
                family.coarse.appendTo(sixteen, bytes);
                const std::size_t kept = appendFine(sixteen, family.fine, price);
                withWeight |= (bytes > 0 ? 1U : 0U) << offset;
                withFine |= (kept > 0 ? 1U : 0U) << offset;
                fineCount += kept;
            }
            appendNumber(weights, withWeight | withFine << 16, 4);
            weights += sixteen;
        }
        std::string header;
        appendNumber(header, std::bit_cast<std::uint32_t>(m_unit), 4);
        appendNumber(header, fineCount, 4);
        return header + weights;
    }

private:
    struct Family {
        Candidate coarse;
        std::vector<Candidate> fine;
    };

    /// Returns how many were kept.
    static std::size_t appendFine(std::string& body, std::span<const Candidate> candidates, float price)
    {
        std::array<unsigned, 16> rows{};
        unsigned usedRows = 0;
        std::array<std::string, 4> groups;
        std::size_t kept = 0;
        for (const Candidate& candidate : candidates) {
            if (const int bytes = candidate.bytesAt(price); bytes > 0) {
                rows[candidate.extension / 16] |= 1U << candidate.extension % 16;
                usedRows |= 1U << candidate.extension / 16;
                candidate.appendTo(groups[candidate.extension / 64], bytes);
                ++kept;
            }
        }
        if (kept > 0)
            appendNumber(body, usedRows, 2);
        for (std::size_t row = 0; row < rows.size(); ++row) {
            if (rows[row] != 0)
                appendNumber(body, rows[row], 2);
            if (row % 4 == 3)
                body += groups[row / 4];
        }
        return kept;
    }

    float m_unit;
    std::vector<Family> m_families;
};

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
    writeDataFile(path, checkpointTitle(kind), body);
}

void loadCheckpoint(const std::filesystem::path& path, NetworkKind kind, Model& model)
{
    const std::string body = DataFileReader(path, checkpointTitle(kind)).read(0);
    NumberReader reader(body);
    const auto takeFloat = [&] { return std::bit_cast<float>(static_cast<std::uint32_t>(reader.take(4))); };
    model.movesTrained = reader.take(8);
    for (LearningTable* table : {&model.coarse, &model.fine}) {
        for (std::uint64_t index = reader.take(4); index != endOfTable; index = reader.take(4)) {
            if (index >= table->size())
                throw DataFileError::damaged(path, "it holds a weight that this network does not have");
            const float weight = takeFloat();
            table->set(index, weight, {takeFloat(), takeFloat()});
        }
    }
}

std::string packNetwork(const Model& model, float unit, std::size_t maxBytes)
{
    const Packer packer(model, unit);
    float tooCheap = -8;
    float fits = 72;
    std::string best = packer.packAt(std::exp2(fits));
    if (best.size() > maxBytes)
        throw DataFileError("even an empty network takes " + std::to_string(best.size()) + " bytes");
    while (fits - tooCheap > 0.02F) {
        const float middle = (tooCheap + fits) / 2;
        std::string body = packer.packAt(std::exp2(middle));
        if (body.size() <= maxBytes) {
            fits = middle;
            best = std::move(body);
        } else {
            tooCheap = middle;
        }
    }
    return best;
}

std::string packOutlook(const Model& model)
{
    std::string body;
    for (std::size_t index = 0; index < model.coarse.size(); ++index) {
        const long units = std::lround(model.coarse.weight(index) / OutlookNetwork::unit);
        appendNumber(body, static_cast<std::uint64_t>(std::clamp(units, -32768L, 32767L)), 2);
    }
    return body;
}

} // namespace twenty48::coach
