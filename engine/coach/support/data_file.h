#pragma once

#include <cstdint>
#include <filesystem>
#include <fstream>
#include <mutex>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

// Weights, checkpoints, and shipped and cached tables all have one container:
// 1. A line of text: the title, which says what the file holds, and ", N parts" unless there is just one.
// 2. The parts, each followed by its checksum, so that a large table can be read and checked a layer at a time.
// 3. The size of each part but the last, in 4 bytes.
// Every number has its lowest byte first.

namespace twenty48::coach {

/// A data file cannot be read or written. `what()` names the path and the cause, in English.
class DataFileError : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;

    static DataFileError cannot(std::string_view action, const std::filesystem::path& path, std::error_code cause);
    static DataFileError damaged(const std::filesystem::path& path, std::string_view cause);
};

inline constexpr std::size_t checksumBytes = 8;

/// Appends the low `bytes` bytes of `number`.
inline void appendNumber(std::string& part, std::uint64_t number, std::size_t bytes)
{
    for (std::size_t byte = 0; byte < bytes; ++byte)
        part.push_back(static_cast<char>(number >> 8 * byte));
}

/// Reads what `appendNumber` wrote. Throws `DataFileError` at the end of the data.
class NumberReader {
public:
    explicit NumberReader(std::string_view part) : m_rest(part) {}

    std::size_t bytesLeft() const { return m_rest.size(); }
    bool atEnd() const { return m_rest.empty(); }

    std::string_view takeBytes(std::size_t bytes)
    {
        if (m_rest.size() < bytes)
            throw DataFileError("the data ends too early");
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

/// Safe to read from several threads. Opening and reading throw `DataFileError`.
class DataFileReader {
public:
    DataFileReader(std::filesystem::path path, std::string_view title);

    std::size_t partCount() const { return m_starts.size() - 1; }
    std::string read(std::size_t part) const;

    /// Returns what `parser` makes of a `NumberReader` on the part. If it throws, the file is called damaged.
    template <class Parser>
    auto parse(std::size_t part, const Parser& parser) const
    {
        const std::string bytes = read(part);
        try {
            NumberReader reader(bytes);
            return parser(reader);
        } catch (const DataFileError& error) {
            throw DataFileError::damaged(m_path, error.what());
        }
    }

private:
    std::string bytesAt(std::uint64_t offset, std::size_t count) const;

    std::filesystem::path m_path;
    /// Of each part, and of what follows the last.
    std::vector<std::uint64_t> m_starts;
    mutable std::mutex m_mutex;
    mutable std::ifstream m_file;
};

/// Writes a draft beside the file, and replaces the file only once the draft is whole. Every step throws
/// `DataFileError`.
class DataFileWriter {
public:
    static constexpr std::string_view draftExtension = ".part";

    DataFileWriter(std::filesystem::path path, std::string_view title, std::size_t partCount = 1);
    /// Removes an unfinished draft.
    ~DataFileWriter();

    /// The process that was writing it, whose number is in its name, has ended.
    static bool isAbandoned(const std::filesystem::path& draft);
    /// No other writer, in any process, has the same.
    const std::filesystem::path& draft() const { return m_draft; }
    void add(std::string_view part);
    void finish();

private:
    void write(std::string_view bytes);

    std::filesystem::path m_path;
    std::filesystem::path m_draft;
    std::ofstream m_file;
    std::string m_sizes;
};

/// A file of one part.
void writeDataFile(const std::filesystem::path& path, std::string_view title, std::string_view part);
/// Throws `DataFileError` now, if writing the file would later.
void checkWritable(const std::filesystem::path& path);

} // namespace twenty48::coach
