#include "app/platform/keyboard.h"

namespace twenty48::app::platform {

// For a build without the libraries that keyboard.cpp needs.
Keyboard readKeyboard()
{
    // Qt gives XKB's numbers, or none.
    Keyboard keyboard;
    keyboard.scanCodeOffset = 8;
    return keyboard;
}

} // namespace twenty48::app::platform
