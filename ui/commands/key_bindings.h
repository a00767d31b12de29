#pragma once

#include "ui/commands/command.h"

#include <map>

namespace twenty48::ui {

/// The keys that the player has chosen. `Keymap` puts them on top of the default ones.
class KeyBindings {
public:
    /// Takes the key from any other command that the player gave it to.
    void bind(Command command, QKeyCombination key);
    void unbind(Command command) { m_custom.erase(command); }
    const std::map<Command, QKeyCombination>& custom() const { return m_custom; }

    bool operator==(const KeyBindings&) const = default;

private:
    std::map<Command, QKeyCombination> m_custom;
};

} // namespace twenty48::ui
