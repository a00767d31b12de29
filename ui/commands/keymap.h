#pragma once

#include "ui/commands/key_bindings.h"
#include "ui/commands/keyboard_layout.h"

#include <vector>

namespace twenty48::ui {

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
