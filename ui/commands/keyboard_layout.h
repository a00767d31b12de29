#pragma once

#include <QKeyCombination>
#include <QList>

#include <map>
#include <optional>

class QKeyEvent;

namespace twenty48::ui {

/// Where a key is, whatever it types: the PC keyboard's own number for it.
enum class KeyPosition : int { W = 0x11, A = 0x1e, S = 0x1f, D = 0x20 };

/// What the keys type, and so what a press may stand for in a shortcut.
class KeyboardLayout {
public:
    /// Zero for a dead key, or one that types nothing.
    struct Characters {
        char32_t plain = 0;
        char32_t shifted = 0;

        bool operator==(const Characters&) const = default;
    };

    /// A layout of which nothing is known, with the scan codes of X11 and Wayland.
    KeyboardLayout() = default;
    /// `scanCodeOffset` is how much higher Qt's native scan codes are than positions.
    KeyboardLayout(std::map<KeyPosition, Characters> keys, int scanCodeOffset);

    /// What the press may stand for, the likeliest first: what it types, what a US keyboard has in its place if this
    /// layout lacks that, and a digit that shares its key.
    QList<QKeyCombination> readingsOf(const QKeyEvent& event) const;
    /// The first reading of the press that types `key`. On a Russian layout, Ctrl+Я is Ctrl+Z.
    QKeyCombination nameFor(QKeyCombination key) const;
    QKeyCombination nameAt(KeyPosition position) const;
    /// Nothing for an event that no keyboard made.
    std::optional<KeyPosition> positionOf(const QKeyEvent& event) const;
    /// The key typed a character that it does not have here, with or without Shift.
    bool isContradictedBy(const QKeyEvent& event) const;

    bool operator==(const KeyboardLayout&) const = default;

private:
    QList<QKeyCombination> readingsOf(QKeyCombination pressed, std::optional<KeyPosition> position) const;
    bool types(KeyPosition position, char32_t key) const;
    bool lacks(char32_t key) const;

    /// As Qt's key codes, so in upper case.
    std::map<KeyPosition, Characters> m_keys;
    int m_scanCodeOffset = 8;
};

/// The form in which keys are bound and compared. A symbol names itself, so Shift+? is ?, but Shift+A is not A.
QKeyCombination normalised(QKeyCombination key);

} // namespace twenty48::ui
