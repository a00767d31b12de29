#include "app/platform/keyboard.h"

#include <QGuiApplication>

namespace twenty48::app::platform {

Keyboard readKeyboard()
{
    // Qt gives the keyboard's own numbers on Windows, and elsewhere XKB's.
    Keyboard keyboard;
    keyboard.scanCodeOffset = QGuiApplication::platformName() == "windows" ? 0 : 8;
    return keyboard;
}

} // namespace twenty48::app::platform
