#pragma once

#include "ui/commands/command.h"

#include <map>
#include <optional>

class QKeyEvent;

namespace twenty48::ui {

/// The default keys, and the player's own on top of them. A key does one thing only.
class KeyBindings {
public:
    /// A move keeps its default keys as well; any other command has the new key in their place.
    void bind(Command command, QKeyCombination key);
    const std::map<Command, QKeyCombination>& custom() const { return m_custom; }

    QList<QKeySequence> keysFor(Command command) const;
    /// Also knows the keypad, and W, A, S and D by where they are on the keyboard.
    std::optional<Direction> directionFor(const QKeyEvent& event) const;

    bool operator==(const KeyBindings&) const = default;

private:
    std::optional<Command> customUseOf(QKeyCombination key) const;

    std::map<Command, QKeyCombination> m_custom;
};

/// The event's key and modifiers, in the form that bindings use.
QKeyCombination combinationOf(const QKeyEvent& event);

} // namespace twenty48::ui
