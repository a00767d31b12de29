#include "ui/commands/keymap.h"

#include <QGuiApplication>
#include <QKeyEvent>

namespace twenty48::ui {
namespace {

/// A move's keys beside its arrow.
struct MoveKeys {
    Command command;
    KeyPosition wasd;
    Qt::Key vi;
    Qt::Key keypad;
};

constexpr std::array<MoveKeys, 4> moveKeys{{{Command::MoveLeft, KeyPosition::A, Qt::Key_H, Qt::Key_4},
                                            {Command::MoveRight, KeyPosition::D, Qt::Key_L, Qt::Key_6},
                                            {Command::MoveUp, KeyPosition::W, Qt::Key_K, Qt::Key_8},
                                            {Command::MoveDown, KeyPosition::S, Qt::Key_J, Qt::Key_2}}};

} // namespace

bool HeldKey::isNewPress(const QKeyEvent& event)
{
    if (event.type() == QEvent::KeyRelease)
        m_releasedAt = event.timestamp();
    if (event.type() != QEvent::KeyPress)
        return false;

    // X11 sends a repeat as a release and a press at the same instant, and Qt's flag is only a guess at that. Two
    // real presses can look the same, but the first of those was not held.
    constexpr quint64 shortestRepeatDelay = 100;
    const bool repeats =
        QGuiApplication::platformName() == "xcb"
            ? event.timestamp() == m_releasedAt && event.timestamp() - m_pressedAt >= shortestRepeatDelay
            : event.isAutoRepeat();
    if (!repeats)
        m_pressedAt = event.timestamp();
    return !repeats;
}

void KeyBindings::bind(Command command, QKeyCombination key)
{
    const QKeyCombination bound = normalised(key);
    std::erase_if(m_custom, [bound](const auto& other) { return other.second == bound; });
    m_custom[command] = bound;
}

Keymap::Keymap(const KeyBindings& bindings, KeyboardLayout layout) : m_layout(std::move(layout))
{
    for (const auto& [command, key] : bindings.custom())
        addIfFree({command, m_layout.nameFor(key)});
    for (const CommandInfo& info : allCommands()) {
        const bool isMove = info.scope == CommandInfo::Scope::Move;
        if (!isMove && !keysFor(info.command).isEmpty())
            continue;
        for (const QKeySequence& key : QKeySequence::listFromString(info.defaultKeys)) {
            if (!key.isEmpty() && m_layout.nameFor(key[0]) == key[0])
                addIfFree({info.command, key[0], isMove});
        }
    }
    // Last, since a move has keys to spare where a layout puts another command's letter in its place.
    for (const MoveKeys& move : moveKeys)
        addIfFree({move.command, m_layout.nameAt(move.wasd), true, move.wasd});
    for (const MoveKeys& move : moveKeys)
        addIfFree({move.command, move.vi, true});
}

QList<QKeySequence> Keymap::keysFor(Command command) const
{
    QList<QKeySequence> keys;
    for (const Entry& entry : m_entries) {
        if (entry.command == command)
            keys << entry.key;
    }
    return keys;
}

std::optional<Command> Keymap::commandFor(const QKeyEvent& event) const
{
    if ((event.modifiers() & ~Qt::ShiftModifier) == Qt::KeypadModifier) {
        if (const auto move = std::ranges::find(moveKeys, event.key(), &MoveKeys::keypad); move != moveKeys.end())
            return move->command;
    }
    for (const QKeyCombination reading : m_layout.readingsOf(event)) {
        for (const Entry& entry : m_entries) {
            if (entry.matches(reading, m_layout.positionOf(event)))
                return entry.command;
        }
    }
    return std::nullopt;
}

bool Keymap::Entry::matches(QKeyCombination reading, std::optional<KeyPosition> pressed) const
{
    Qt::KeyboardModifiers modifiers = reading.keyboardModifiers();
    if (ignoresShift)
        modifiers &= ~Qt::ShiftModifier;
    return modifiers == key.keyboardModifiers() &&
           (position && pressed ? position == pressed : reading.key() == key.key());
}

void Keymap::addIfFree(const Entry& entry)
{
    if (std::ranges::find(m_entries, entry.key, &Entry::key) == m_entries.end())
        m_entries.push_back(entry);
}

} // namespace twenty48::ui
