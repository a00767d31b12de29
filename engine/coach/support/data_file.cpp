#include "engine/coach/support/data_file.h"
#include "engine/coach/support/machine.h"

#include <algorithm>
#include <bit>
#include <cerrno>
#include <charconv>
#include <random>

namespace twenty48::coach {
namespace {

constexpr std::size_t partSizeBytes = 4;

/// UTF-8. On Windows `path::string` goes through a code page, which may lack the name's letters.
std::string textOf(const std::filesystem::path& path)
{
    const std::u8string name = path.generic_u8string();
    return {name.begin(), name.end()};
}

/// Streams do not say why they failed, but the calls beneath them do.
std::error_code lastSystemError()
{
    return {errno != 0 ? errno : EIO, std::generic_category()};
}

std::string firstLineOf(std::string_view title, std::size_t parts)
{
    return std::string(title) + (parts == 1 ? "\n" : ", " + std::to_string(parts) + " parts\n");
}

/// Eight bytes a step. Each step is reversible, so damage within one word always shows.
std::uint64_t checksumOf(std::string_view part)
{
    std::uint64_t sum = part.size();
    const auto add = [&](std::uint64_t word) { sum = std::rotl((sum ^ word) * 0x9e3779b97f4a7c15, 29); };
    NumberReader reader(part);
    for (std::size_t word = 0; word < part.size() / 8; ++word)
        add(reader.take(8));
    add(reader.take(part.size() % 8));
    return sum;
}

} // namespace

DataFileError DataFileError::cannot(std::string_view action, const std::filesystem::path& path, std::error_code cause)
{
    return DataFileError("cannot " + std::string(action) + " " + textOf(path) + ": " + cause.message());
}

DataFileError DataFileError::damaged(const std::filesystem::path& path, std::string_view cause)
{
    return DataFileError(textOf(path) + " is damaged: " + std::string(cause));
}

DataFileReader::DataFileReader(std::filesystem::path path, std::string_view title) : m_path(std::move(path))
{
    std::error_code error;
    const std::uintmax_t fileBytes = std::filesystem::file_size(m_path, error);
    if (!error)
        m_file.open(m_path, std::ios::binary);
    if (!m_file.is_open())
        throw DataFileError::cannot("read", m_path, error ? error : lastSystemError());

    const std::string head = bytesAt(0, std::min<std::uintmax_t>(fileBytes, firstLineOf(title, UINT32_MAX).size()));
    std::uint32_t parts = 1;
    if (const std::string beforeCount = std::string(title) + ", "; head.starts_with(beforeCount))
        std::from_chars(head.data() + beforeCount.size(), head.data() + head.size(), parts);
    const std::string line = firstLineOf(title, parts);
    if (parts == 0 || !head.starts_with(line))
        throw DataFileError(textOf(m_path) + " is not a file of the kind \"" + std::string(title) + "\"");

    const std::uint64_t sizesStart = fileBytes - std::min<std::uintmax_t>(fileBytes, (parts - 1) * partSizeBytes);
    const std::string sizes = bytesAt(sizesStart, fileBytes - sizesStart);
    m_starts.push_back(line.size());
    for (NumberReader reader(sizes); m_starts.size() <= sizes.size() / partSizeBytes;)
        m_starts.push_back(m_starts.back() + reader.take(partSizeBytes) + checksumBytes);
    if (m_starts.back() + checksumBytes > sizesStart)
        throw DataFileError::damaged(m_path, "it is cut short");
    m_starts.push_back(sizesStart);
}

std::string DataFileReader::read(std::size_t part) const
{
    if (part >= partCount())
        throw DataFileError::damaged(m_path, "it has too few parts");
    std::string bytes = bytesAt(m_starts[part], m_starts[part + 1] - m_starts[part]);
    const std::size_t size = bytes.size() - checksumBytes;
    const std::uint64_t checksum = NumberReader(std::string_view(bytes).substr(size)).take(checksumBytes);
    bytes.resize(size);
    if (checksum != checksumOf(bytes))
        throw DataFileError::damaged(m_path, "its checksum does not match");
    return bytes;
}

std::string DataFileReader::bytesAt(std::uint64_t offset, std::size_t count) const
{
    std::string bytes(count, '\0');
    const std::lock_guard lock(m_mutex);
    m_file.clear();
    m_file.seekg(static_cast<std::streamoff>(offset));
    if (!m_file.read(bytes.data(), std::ssize(bytes)))
        throw DataFileError::damaged(m_path, "it is cut short");
    return bytes;
}

DataFileWriter::DataFileWriter(std::filesystem::path path, std::string_view title, std::size_t partCount)
    : m_path(std::move(path)), m_draft(m_path)
{
    m_draft += '.' + std::to_string(std::random_device()()) + '.' +
               std::to_string(static_cast<std::uint32_t>(thisProcess())) + std::string(draftExtension);
    m_file.open(m_draft, std::ios::binary);
    if (!m_file)
        throw DataFileError::cannot("write", m_path, lastSystemError());
    m_file << firstLineOf(title, partCount);
}

bool DataFileWriter::isAbandoned(const std::filesystem::path& draft)
{
    const std::string suffix = textOf(draft.stem().extension());
    std::uint32_t writer = 0;
    if (!suffix.empty())
        std::from_chars(suffix.data() + 1, suffix.data() + suffix.size(), writer);
    return writer != 0 && !isRunning(ProcessId{writer});
}

DataFileWriter::~DataFileWriter()
{
    m_file.close();
    std::error_code ignored;
    std::filesystem::remove(m_draft, ignored);
}

void DataFileWriter::add(std::string_view part)
{
    std::string checksum;
    appendNumber(checksum, checksumOf(part), checksumBytes);
    write(part);
    write(checksum);
    appendNumber(m_sizes, part.size(), partSizeBytes);
}

void DataFileWriter::finish()
{
    write(std::string_view(m_sizes).substr(0, m_sizes.size() - partSizeBytes));
    m_file.close();
    if (!m_file)
        throw DataFileError::cannot("write", m_path, lastSystemError());
    std::error_code error;
    if (std::filesystem::rename(m_draft, m_path, error); error)
        throw DataFileError::cannot("write", m_path, error);
}

void DataFileWriter::write(std::string_view bytes)
{
    errno = 0;
    if (!(m_file << bytes << std::flush))
        throw DataFileError::cannot("write", m_path, lastSystemError());
}

void writeDataFile(const std::filesystem::path& path, std::string_view title, std::string_view part)
{
    DataFileWriter file(path, title);
    file.add(part);
    file.finish();
}

void checkWritable(const std::filesystem::path& path)
{
    if (std::filesystem::is_directory(path))
        throw DataFileError("cannot write " + textOf(path) + ": it is a folder");
    DataFileWriter(path, "Twenty48 draft").add({});
}

} // namespace twenty48::coach
