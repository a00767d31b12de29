#include "app/platform/keyboard.h"

namespace twenty48::app::platform {

Keyboard readKeyboard()
{
    // Qt gives XKB's numbers, or none.
    Keyboard keyboard;
    keyboard.scanCodeOffset = 8;
    return keyboard;
}

} // namespace twenty48::app::platform
