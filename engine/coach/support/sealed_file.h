#pragma once

#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <stdexcept>
#include <string>
#include <string_view>

namespace twenty48::coach {

/// A weights file or checkpoint that cannot be read or written. `what()` names the cause.
class WeightsError : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

inline constexpr std::size_t checksumBytes = 8;

/// Eight bytes a step. Each step is reversible, so damage within one word always shows.
std::uint64_t checksumOf(std::string_view body);

/// Writes `tag`, `body` and a checksum, and replaces the old file only once the new one is whole.
/// Throws `WeightsError`.
void writeSealed(const std::filesystem::path& path, std::string_view tag, std::string_view body);

/// Throws `WeightsError` now, if `writeSealed` would after an hour of work.
void checkWritable(const std::filesystem::path& path);

/// The body. Throws `WeightsError` if the file is unreadable, has another tag, or fails its checksum.
std::string readSealed(const std::filesystem::path& path, std::string_view tag);

/// Appends the low `bytes` bytes of `number`, lowest first.
inline void appendNumber(std::string& body, std::uint64_t number, std::size_t bytes)
{
    for (std::size_t byte = 0; byte < bytes; ++byte)
        body.push_back(static_cast<char>(number >> 8 * byte));
}

/// Reads what `appendNumber` wrote. Throws `WeightsError` at the end of the data.
class NumberReader {
public:
    explicit NumberReader(std::string_view body) : m_rest(body) {}

    bool atEnd() const { return m_rest.empty(); }

    std::string_view takeBytes(std::size_t bytes)
    {
        if (m_rest.size() < bytes)
            throw WeightsError("the data ends too early");
        const std::string_view taken = m_rest.substr(0, bytes);
        m_rest.remove_prefix(bytes);
        return taken;
    }

    std::uint64_t take(std::size_t bytes)
    {
        const std::string_view taken = takeBytes(bytes);
        std::uint64_t number = 0;
#pragma GCC unroll 8
        for (std::size_t byte = 0; byte < bytes; ++byte)
            number |= std::uint64_t{static_cast<std::uint8_t>(taken[byte])} << 8 * byte;
        return number;
    }

private:
    std::string_view m_rest;
};

} // namespace twenty48::coach
