#pragma once

#include "ui/commands/command.h"

#include <QKeySequence>

namespace twenty48::ui {

/// The command's usual keys, or others where the system keeps those for itself. `windowSystem` is Qt's name for it.
inline QList<QKeySequence> defaultKeysOf(const CommandInfo& info, const QString& windowSystem)
{
    // Qt's Ctrl is a Mac's Command key: with H it hides, with M it minimises, and F11 shows the desktop.
    if (windowSystem == "cocoa") {
        if (info.command == Command::History)
            return {QKeySequence("Ctrl+Shift+H")};
        if (info.command == Command::Mute)
            return {QKeySequence("Ctrl+Shift+M")};
        if (info.command == Command::FullScreen)
            return {QKeySequence("Ctrl+Meta+F")};
    }
    return QKeySequence::listFromString(info.defaultKeys);
}

} // namespace twenty48::ui
