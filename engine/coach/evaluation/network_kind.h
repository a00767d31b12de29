#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <string_view>

namespace twenty48::coach {

/// The networks that ship.
enum class NetworkKind : std::uint8_t {
    FourByFour,   ///< Further points on 4x4.
    ThreeByThree, ///< Further points on 3x3.
    Summit,       ///< The last stretch to 32768 on 4x4.
    Outlook,      ///< A fallible player's chance of lasting on 4x4.
    ThreeByFour,  ///< Further points on 3x4 and 4x3.
    Block,        ///< Lasting on 4x4 with the large tiles in a corner block.
};

inline constexpr std::array allNetworkKinds{NetworkKind::FourByFour, NetworkKind::ThreeByThree, NetworkKind::Summit,
                                            NetworkKind::Outlook,    NetworkKind::ThreeByFour,  NetworkKind::Block};

constexpr std::string_view nameOf(NetworkKind kind)
{
    constexpr std::array<std::string_view, 6> names{"4x4", "3x3", "summit", "outlook", "3x4", "block"};
    return names[static_cast<std::size_t>(kind)];
}

inline std::string fileNameOf(NetworkKind kind)
{
    return std::string(nameOf(kind)) + ".weights";
}

/// The first line of its file.
inline std::string weightsTagOf(NetworkKind kind)
{
    return "Twenty48 weights 1 " + std::string(nameOf(kind)) + "\n";
}

} // namespace twenty48::coach
