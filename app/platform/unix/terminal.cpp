#include "app/platform/terminal.h"

#include <unistd.h>

namespace twenty48::app::platform {

bool errorsGoToTerminal()
{
    return isatty(STDERR_FILENO) != 0;
}

bool namesStandardInput(const QString& path)
{
    return path == "/dev/stdin";
}

} // namespace twenty48::app::platform
