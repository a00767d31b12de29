#include "app/platform/terminal.h"

#include <csignal>

#include <unistd.h>

namespace twenty48::app::platform {
namespace {

volatile std::sig_atomic_t interrupted = 0;

void noteInterrupt(int signal)
{
    interrupted = 1;
    std::signal(signal, SIG_DFL);
}

} // namespace

void useBytesOnStandardStreams() {}

bool writeTo(Stream stream, const QByteArray& text)
{
    return writeBytesTo(stream, text);
}

void tellLauncher(Stream stream, const QString& text)
{
    writeTo(stream, text.toUtf8() + '\n');
}

bool errorsGoToTerminal()
{
    return isatty(STDERR_FILENO) != 0;
}

bool openStandardInput(QFile& file)
{
    return file.open(stdin, QIODevice::ReadOnly);
}

bool namesStandardInput(const QString& path)
{
    return path == "/dev/stdin";
}

void catchInterrupt()
{
    std::signal(SIGINT, noteInterrupt);
    std::signal(SIGTERM, noteInterrupt);
}

bool wasInterrupted()
{
    return interrupted != 0;
}

} // namespace twenty48::app::platform
