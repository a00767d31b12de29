#pragma once

namespace twenty48::app::platform {

/// From now on Ctrl+C, or a signal to end, only makes `wasInterrupted` true. A second one ends the program at once.
void catchInterrupt();
bool wasInterrupted();

} // namespace twenty48::app::platform
