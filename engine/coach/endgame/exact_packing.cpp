#include "engine/coach/endgame/exact_packing.h"

#include "engine/coach/support/sealed_file.h"

#include <cmath>

// A layer is, with every number lowest byte first:
// 1. The count of values, in 4 bytes.
// 2. For each run of 32 values, its first key and where its gaps start, in 4 bytes each.
// 3. The values.
// 4. The gap from each key to the next in its run, 7 bits to a byte; a set top bit means that more follow.
// Keys lose their lowest digit, which the tile sum implies. Most gaps then fit in one byte.

namespace twenty48::coach::exact {
namespace {

constexpr std::size_t runLength = 32;
constexpr std::size_t countBytes = 4;
constexpr std::size_t runBytes = 8;
/// Three bytes then hold 16,384 points, which is about what the luckiest possible 3x3 game scores.
constexpr double stepsPerPoint = 1024;

std::size_t valueBytes(Precision precision)
{
    return precision == Precision::Full ? 8 : 3;
}

std::uint64_t shortened(Key key)
{
    return static_cast<std::uint32_t>(key) / keyRadix;
}

void appendGap(std::string& gaps, std::uint64_t gap)
{
    for (; gap >= 0x80; gap >>= 7)
        appendNumber(gaps, gap | 0x80, 1);
    appendNumber(gaps, gap, 1);
}

std::uint64_t takeGap(NumberReader& gaps)
{
    std::uint64_t gap = 0;
    for (int shift = 0; shift < 32; shift += 7) {
        const std::uint64_t byte = gaps.take(1);
        gap |= (byte & 0x7f) << shift;
        if (byte < 0x80)
            break;
    }
    return gap;
}

} // namespace

PackedLayer::PackedLayer(std::span<const Solved> solved, Precision precision) : m_precision(precision)
{
    std::string values;
    std::string gaps;
    appendNumber(m_bytes, solved.size(), countBytes);
    for (std::size_t index = 0; index < solved.size(); ++index) {
        if (index % runLength == 0) {
            appendNumber(m_bytes, shortened(solved[index].key), runBytes / 2);
            appendNumber(m_bytes, gaps.size(), runBytes / 2);
        } else {
            appendGap(gaps, shortened(solved[index].key) - shortened(solved[index - 1].key));
        }
        const double value = solved[index].value;
        appendNumber(values,
                     precision == Precision::Full ? std::bit_cast<std::uint64_t>(value)
                                                  : static_cast<std::uint64_t>(std::llround(value * stepsPerPoint)),
                     valueBytes(precision));
    }
    m_bytes.reserve(m_bytes.size() + values.size() + gaps.size());
    m_bytes.append(values).append(gaps);
}

std::optional<double> PackedLayer::find(Key key) const
{
    const auto readerAt = [&](std::size_t offset) { return NumberReader(std::string_view(m_bytes).substr(offset)); };
    const std::uint64_t wanted = shortened(key);
    const std::size_t count = readerAt(0).take(countBytes);
    if (count == 0)
        return std::nullopt;
    const std::size_t runCount = (count + runLength - 1) / runLength;
    const std::size_t valuesStart = countBytes + runCount * runBytes;

    // 1. Bisect for the last run that starts at or before the key.
    std::size_t run = 0;
    for (std::size_t left = runCount; left > 1; left -= left / 2) {
        const std::size_t middle = run + left / 2;
        run = readerAt(countBytes + middle * runBytes).take(runBytes / 2) <= wanted ? middle : run;
    }

    // 2. Add up its gaps as far as the key.
    NumberReader header = readerAt(countBytes + run * runBytes);
    std::uint64_t reached = header.take(runBytes / 2);
    NumberReader gaps = readerAt(valuesStart + count * valueBytes(m_precision) + header.take(runBytes / 2));
    std::size_t index = run * runLength;
    for (const std::size_t last = std::min(index + runLength, count) - 1; reached < wanted && index < last; ++index)
        reached += takeGap(gaps);
    if (reached != wanted)
        return std::nullopt;

    // 3. Read the value in the same place.
    const std::uint64_t bits = readerAt(valuesStart + index * valueBytes(m_precision)).take(valueBytes(m_precision));
    return m_precision == Precision::Full ? std::bit_cast<double>(bits) : static_cast<double>(bits) / stepsPerPoint;
}

} // namespace twenty48::coach::exact
