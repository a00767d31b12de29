#include "engine/coach/support/sealed_file.h"

#include "engine/coach/support/paths.h"

#include <bit>
#include <cerrno>
#include <fstream>
#include <system_error>

namespace twenty48::coach {
namespace {

[[noreturn]] void failOnFile(std::string_view action, const std::filesystem::path& path, std::error_code cause)
{
    throw WeightsError("cannot " + std::string(action) + " " + textOf(path) + ": " + cause.message());
}

} // namespace

std::uint64_t checksumOf(std::string_view body)
{
    std::uint64_t sum = body.size();
    const auto add = [&](std::uint64_t word) { sum = std::rotl((sum ^ word) * 0x9e3779b97f4a7c15, 29); };
    NumberReader reader(body);
    for (std::size_t word = 0; word < body.size() / 8; ++word)
        add(reader.take(8));
    add(reader.take(body.size() % 8));
    return sum;
}

void writeSealed(const std::filesystem::path& path, std::string_view tag, std::string_view body)
{
    std::string checksum;
    appendNumber(checksum, checksumOf(body), checksumBytes);
    const std::filesystem::path draft = withSuffix(path, ".part");
    std::ofstream file(draft, std::ios::binary);
    file << tag << body << checksum;
    file.close();

    std::error_code error;
    if (file)
        error = putInPlace(draft, path);
    else
        error.assign(errno != 0 ? errno : EIO, std::generic_category());
    if (error) {
        std::error_code ignored;
        std::filesystem::remove(draft, ignored);
        failOnFile("write", path, error);
    }
}

void checkWritable(const std::filesystem::path& path)
{
    if (std::filesystem::is_directory(path))
        throw WeightsError("cannot write " + textOf(path) + ": it is a folder");
    const std::filesystem::path probe = withSuffix(path, ".probe");
    writeSealed(probe, {}, {});
    std::filesystem::remove(probe);
}

std::string readSealed(const std::filesystem::path& path, std::string_view tag)
{
    std::error_code error;
    const std::uintmax_t size = std::filesystem::file_size(path, error);
    if (error)
        failOnFile("read", path, error);
    std::ifstream file(path, std::ios::binary);
    if (!file)
        failOnFile("read", path, {errno, std::generic_category()});
    const auto take = [&](std::uintmax_t bytes) {
        std::string text(bytes, '\0');
        file.read(text.data(), static_cast<std::streamsize>(bytes));
        return text;
    };
    if (size < tag.size() + checksumBytes || take(tag.size()) != tag) {
        throw WeightsError(textOf(path) + " is not a file of the kind \"" + std::string(tag.substr(0, tag.find('\n'))) +
                           "\"");
    }
    std::string body = take(size - tag.size() - checksumBytes);
    const std::string checksum = take(checksumBytes);
    if (!file || NumberReader(checksum).take(checksumBytes) != checksumOf(body))
        throw WeightsError(textOf(path) + " is damaged: its checksum does not match");
    return body;
}

} // namespace twenty48::coach
