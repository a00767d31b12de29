#include "app/platform/terminal.h"

#include <unistd.h>

namespace twenty48::app::platform {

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

bool namesStandardInput(const QString& path)
{
    return path == "/dev/stdin";
}

} // namespace twenty48::app::platform
