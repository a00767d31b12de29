#include "app/platform/terminal.h"

namespace twenty48::app::platform {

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
