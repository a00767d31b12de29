#pragma once

#include <QFile>

#include <cstdint>
#include <cstdio>

namespace twenty48::app::platform {

enum class Stream : std::uint8_t { Output, Errors };

/// Stops the system from changing line ends, or taking a byte for the end of the input. Call it before any is used.
void useBytesOnStandardStreams();

/// Writes UTF-8 and flushes it: as it is to a file or a pipe, and as its characters to a terminal. False, with `errno`
/// set, if it cannot.
bool writeTo(Stream stream, const QByteArray& text);

/// The part of `writeTo` that is the same on every system.
inline bool writeBytesTo(Stream stream, const QByteArray& bytes)
{
    std::FILE* file = stream == Stream::Output ? stdout : stderr;
    const auto size = static_cast<std::size_t>(bytes.size());
    return std::fwrite(bytes.constData(), 1, size, file) == size && std::fflush(file) == 0;
}

/// A line from the window's program to whoever started it, which on some systems takes more than a standard stream.
/// It may wait until the line has been read. Needs no application object.
void tellLauncher(Stream stream, const QString& text);

/// Whether standard error is a terminal, on which a line can be erased and written again.
bool errorsGoToTerminal();

/// So that a line can be read as soon as it has come, whatever bytes it holds.
bool openStandardInput(QFile& file);

/// Whether `path` is the system's own name for standard input.
bool namesStandardInput(const QString& path);

/// From now on Ctrl+C, or a signal to end, only makes `wasInterrupted` true. A second one ends the program at once.
void catchInterrupt();
bool wasInterrupted();

} // namespace twenty48::app::platform
