#pragma once

#include <string>
#include <string_view>

namespace twenty48::formats {

inline constexpr std::string_view recordTitle = "Twenty48 record";
inline constexpr int recordVersion = 1;

/// Eight hex digits: the CRC-32 of the words of `text`, each followed by one space. Re-saving a record with other
/// line ends or spacing does not change it.
std::string recordCheck(std::string_view text);

} // namespace twenty48::formats
