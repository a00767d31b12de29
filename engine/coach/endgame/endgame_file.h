#pragma once

#include "engine/coach/endgame/endgame_table.h"

/// A whole table in the cache folder. Unlike a shipped one, it keeps every bit of each chance, and goes to and from the
/// disk a layer at a time, so that no second copy is ever in memory.
namespace twenty48::coach {

/// Writes `draft` and renames it to `path`. Throws `ExactCacheError`.
void writeWholeTable(const std::filesystem::path& draft, const std::filesystem::path& path, const EndgameTable& table);

/// Nothing if the file is missing, damaged, of another version or made under another name, or after a stop.
std::optional<EndgameTable> readWholeTable(const std::filesystem::path& path, const Endgame& endgame,
                                           const std::stop_token& stop);

} // namespace twenty48::coach
