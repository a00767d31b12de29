#include "app/platform/terminal.h"

#include "app/platform/windows/win32.h"

#include <atomic>
#include <cerrno>
#include <cstdio>

#include <fcntl.h>
#include <io.h>

namespace twenty48::app::platform {
namespace {

HANDLE handleOf(Stream stream)
{
    return GetStdHandle(stream == Stream::Output ? STD_OUTPUT_HANDLE : STD_ERROR_HANDLE);
}

bool isConsole(HANDLE handle)
{
    DWORD mode = 0;
    return GetConsoleMode(handle, &mode) != FALSE;
}

/// As UTF-16, which shows right whatever the console's code page.
bool writeToConsole(HANDLE console, QStringView text)
{
    for (DWORD written = 0; !text.isEmpty(); text = text.sliced(written)) {
        if (!WriteConsoleW(console, text.utf16(), static_cast<DWORD>(text.size()), &written, nullptr) || written == 0) {
            errno = EIO;
            return false;
        }
    }
    return true;
}

/// A program with windows gets no console, even when it is started from one.
bool writeToParentsConsole(const QString& text)
{
    if (!AttachConsole(ATTACH_PARENT_PROCESS))
        return false;
    const OwnedHandle console = openShared("CONOUT$", GENERIC_READ | GENERIC_WRITE);
    // The shell has not waited, so its prompt is on this line already.
    const bool isWritten = console && writeToConsole(console.get(), QString('\n' + text));
    FreeConsole();
    return isWritten;
}

std::atomic<bool> interrupted = false;

/// Runs on a thread of its own. What it does not take ends the program.
BOOL WINAPI noteInterrupt(DWORD event)
{
    return (event == CTRL_C_EVENT || event == CTRL_BREAK_EVENT) && !interrupted.exchange(true);
}

} // namespace

void useBytesOnStandardStreams()
{
    for (std::FILE* stream : {stdout, stderr})
        _setmode(_fileno(stream), _O_BINARY);
    // Typed input stays text, or Ctrl+Z would not end it.
    if (!isConsole(GetStdHandle(STD_INPUT_HANDLE)))
        _setmode(_fileno(stdin), _O_BINARY);
}

bool writeTo(Stream stream, const QByteArray& text)
{
    if (isConsole(handleOf(stream)))
        return writeToConsole(handleOf(stream), QString::fromUtf8(text));
    return writeBytesTo(stream, text);
}

void tellLauncher(Stream stream, const QString& text)
{
    const QString line = text + '\n';
    if (GetFileType(handleOf(stream)) != FILE_TYPE_UNKNOWN) {
        useBytesOnStandardStreams();
        if (writeTo(stream, line.toUtf8()))
            return;
    }
    if (!writeToParentsConsole(line)) {
        MessageBoxW(nullptr, text.toStdWString().c_str(), L"Twenty48",
                    MB_SETFOREGROUND | (stream == Stream::Errors ? MB_ICONERROR : MB_ICONINFORMATION));
    }
}

bool errorsGoToTerminal()
{
    return isConsole(handleOf(Stream::Errors));
}

// Through a `FILE`, Qt would end a line at its first zero byte, of which UTF-16 is full.
bool openStandardInput(QFile& file)
{
    return file.open(0, QIODevice::ReadOnly);
}

bool namesStandardInput(const QString& /*path*/)
{
    return false;
}

void catchInterrupt()
{
    SetConsoleCtrlHandler(noteInterrupt, TRUE);
}

bool wasInterrupted()
{
    return interrupted;
}

} // namespace twenty48::app::platform
