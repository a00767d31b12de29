#include "app/platform/terminal.h"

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

// Plain lines suit any output.
bool errorsGoToTerminal()
{
    return false;
}

bool namesStandardInput(const QString& /*path*/)
{
    return false;
}

} // namespace twenty48::app::platform
