#pragma once

#include "engine/coach/endgame/exact_map.h"

#include <optional>
#include <span>
#include <string>

namespace twenty48::coach::exact {

enum class Precision : std::uint8_t {
    Full,    ///< A double.
    Rounded, ///< To the nearest 1/1024 of a point, in three bytes.
};

/// The stored values of one layer, as bytes that are searched without unpacking and are the same on every machine.
class PackedLayer {
public:
    /// `solved` share a tile sum, and are sorted by key.
    PackedLayer(std::span<const Solved> solved, Precision precision);
    /// From what `bytes` gave.
    PackedLayer(std::string bytes, Precision precision) : m_bytes(std::move(bytes)), m_precision(precision) {}

    const std::string& bytes() const { return m_bytes; }

    std::optional<double> find(Key key) const;

private:
    std::string m_bytes;
    Precision m_precision;
};

} // namespace twenty48::coach::exact
