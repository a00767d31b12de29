#include "ui/commands/keyboard_layout.h"

#include <QKeyEvent>

#include <array>
#include <string_view>

namespace twenty48::ui {
namespace {

bool isCharacterKey(char32_t key)
{
    return key > U' ' && key <= QChar::LastValidCodePoint;
}

bool isAsciiLetter(char32_t key)
{
    return key >= U'A' && key <= U'Z';
}

bool isOfAnotherScript(char32_t key)
{
    return QChar::script(key) > QChar::Script_Latin;
}

/// The code that Qt gives a key that types `character`.
char32_t keyCodeFor(char32_t character)
{
    constexpr char32_t lastLatin1 = 0xff;
    if (QChar::isDigit(character))
        return U'0' + static_cast<char32_t>(QChar::digitValue(character));
    const char32_t upper = QChar::toUpper(character);
    return character <= lastLatin1 && upper > lastLatin1 ? character : upper;
}

/// Zero where a US keyboard has no character.
char32_t usKeyAt(KeyPosition position, bool shifted)
{
    struct Row {
        std::size_t first;
        std::u32string_view plain;
        std::u32string_view shifted;
    };
    constexpr std::array<Row, 4> rows{{{0x02, U"1234567890-=", U"!@#$%^&*()_+"},
                                       {0x10, U"QWERTYUIOP[]", U"QWERTYUIOP{}"},
                                       {0x1e, U"ASDFGHJKL;'`", U"ASDFGHJKL:\"~"},
                                       {0x2b, U"\\ZXCVBNM,./", U"|ZXCVBNM<>?"}}};
    const auto number = static_cast<std::size_t>(position);
    for (const Row& row : rows) {
        if (number >= row.first && number < row.first + row.plain.size())
            return (shifted ? row.shifted : row.plain)[number - row.first];
    }
    return 0;
}

QKeyCombination keyWith(Qt::KeyboardModifiers modifiers, char32_t key)
{
    return QKeyCombination(modifiers, static_cast<Qt::Key>(key));
}

} // namespace

QKeyCombination normalised(QKeyCombination key)
{
    const auto code = static_cast<char32_t>(key.key());
    Qt::KeyboardModifiers modifiers = key.keyboardModifiers() & ~(Qt::KeypadModifier | Qt::GroupSwitchModifier);
    if (isCharacterKey(code) && QChar::toLower(code) == code)
        modifiers &= ~Qt::ShiftModifier;
    // Qt's codes for µ and ÿ are in lower case, but it stores and reads back their capitals.
    return keyWith(modifiers, QChar::toUpper(code));
}

KeyboardLayout::KeyboardLayout(std::map<KeyPosition, Characters> keys, int scanCodeOffset)
    : m_keys(std::move(keys)), m_scanCodeOffset(scanCodeOffset)
{
    for (auto& [position, key] : m_keys)
        key = {keyCodeFor(key.plain), keyCodeFor(key.shifted)};
}

QList<QKeyCombination> KeyboardLayout::readingsOf(const QKeyEvent& event) const
{
    return readingsOf(keyWith(event.modifiers(), static_cast<char32_t>(event.key())), positionOf(event));
}

QList<QKeyCombination> KeyboardLayout::readingsOf(QKeyCombination pressed, std::optional<KeyPosition> position) const
{
    QList<QKeyCombination> readings{normalised(pressed)};
    const auto typed = static_cast<char32_t>(pressed.key());
    // What AltGr types stands only for itself.
    if (!position || !isCharacterKey(typed) || (m_keys.contains(*position) && !types(*position, typed)))
        return readings;

    const Qt::KeyboardModifiers modifiers = pressed.keyboardModifiers();
    const char32_t us = usKeyAt(*position, modifiers.testFlag(Qt::ShiftModifier));
    if (us != 0 && us != typed && (isOfAnotherScript(typed) || lacks(us))) {
        // Greek has ; and Hebrew has / in the place of Q, which has nowhere else to be.
        const bool comesFirst = isOfAnotherScript(typed) || (isAsciiLetter(us) && !isAsciiLetter(typed));
        readings.insert(comesFirst ? 0 : 1, normalised(keyWith(modifiers, us)));
    }
    if (const auto key = m_keys.find(*position); key != m_keys.end()) {
        if (const char32_t shifted = key->second.shifted; shifted != typed && QChar::isDigit(shifted))
            readings << normalised(keyWith(modifiers, shifted));
    }
    return readings;
}

QKeyCombination KeyboardLayout::nameFor(QKeyCombination key) const
{
    const auto code = static_cast<char32_t>(key.key());
    if (isAsciiLetter(code))
        return key;
    QList<QKeyCombination> names;
    for (const auto& [position, characters] : m_keys) {
        if (characters.plain == code)
            names.prepend(readingsOf(key, position).constFirst());
        else if (characters.shifted == code)
            names << readingsOf(keyWith(key.keyboardModifiers() | Qt::ShiftModifier, code), position).constFirst();
    }
    return names.isEmpty() || names.contains(key) ? key : names.constFirst();
}

QKeyCombination KeyboardLayout::nameAt(KeyPosition position) const
{
    const auto key = m_keys.find(position);
    const char32_t typed = key != m_keys.end() && key->second.plain != 0 ? key->second.plain : usKeyAt(position, false);
    return readingsOf(keyWith({}, typed), position).constFirst();
}

std::optional<KeyPosition> KeyboardLayout::positionOf(const QKeyEvent& event) const
{
    const int number = static_cast<int>(event.nativeScanCode()) - m_scanCodeOffset;
    return number > 1 ? std::optional(KeyPosition{number}) : std::nullopt;
}

bool KeyboardLayout::isContradictedBy(const QKeyEvent& event) const
{
    const std::optional<KeyPosition> position = positionOf(event);
    const auto typed = static_cast<char32_t>(event.key());
    return position && usKeyAt(*position, false) != 0 && isCharacterKey(typed) && !types(*position, typed);
}

bool KeyboardLayout::types(KeyPosition position, char32_t key) const
{
    const auto found = m_keys.find(position);
    return found != m_keys.end() && (found->second.plain == key || found->second.shifted == key);
}

bool KeyboardLayout::lacks(char32_t key) const
{
    // Hebrew has Latin capitals on Shift, but Ctrl+Z must not need Shift.
    return !m_keys.empty() && std::ranges::none_of(m_keys, [key](const auto& entry) {
        return entry.second.plain == key || (entry.second.shifted == key && !isAsciiLetter(key));
    });
}

} // namespace twenty48::ui
