#pragma once

#include <QString>

namespace twenty48::app::platform {

/// Whether standard error is a terminal, on which a line can be erased and written again.
bool errorsGoToTerminal();

/// Whether `path` is the system's own name for standard input.
bool namesStandardInput(const QString& path);

} // namespace twenty48::app::platform
