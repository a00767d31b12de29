#pragma once

#include "ui/commands/command.h"
#include "ui/commands/keyboard_layout.h"

#include <QtGlobal>

#include <map>
#include <vector>

class QKeyEvent;

namespace twenty48::ui {

/// Tells real presses of one key from the repeats that come while it is held.
class HeldKey {
public:
    /// Give it every press and release of the key. True for a real press.
    bool isNewPress(const QKeyEvent& event);

private:
    quint64 m_pressedAt = 0;
    quint64 m_releasedAt = 0;
};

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

/// Which key gives which command on one layout. It both lists the keys and matches them, so that what is shown works.
/// A key does one thing only. A move keeps its default keys beside the player's; any other command loses them.
class Keymap {
public:
    explicit Keymap(const KeyBindings& bindings = {}, KeyboardLayout layout = {});

    const KeyboardLayout& layout() const { return m_layout; }
    QList<QKeySequence> keysFor(Command command) const;
    /// Also knows the keypad's moves.
    std::optional<Command> commandFor(const QKeyEvent& event) const;

private:
    struct Entry {
        Command command;
        QKeyCombination key;
        bool ignoresShift = false;
        /// If set, this decides wherever an event has a position.
        std::optional<KeyPosition> position{};

        bool matches(QKeyCombination reading, std::optional<KeyPosition> pressed) const;
    };

    void addIfFree(const Entry& entry);

    KeyboardLayout m_layout;
    /// The first that matches wins.
    std::vector<Entry> m_entries;
};

} // namespace twenty48::ui
