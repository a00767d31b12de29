#include "ui/commands/key_bindings.h"

#include <QGuiApplication>
#include <QKeyEvent>

namespace twenty48::ui {
namespace {

/// One code for each direction, in the order of `allDirections`.
using KeyCluster = std::array<int, 4>;

constexpr KeyCluster arrowKeys{Qt::Key_Left, Qt::Key_Right, Qt::Key_Up, Qt::Key_Down};
constexpr KeyCluster keypadKeys{Qt::Key_4, Qt::Key_6, Qt::Key_8, Qt::Key_2};
constexpr KeyCluster wasdKeys{Qt::Key_A, Qt::Key_D, Qt::Key_W, Qt::Key_S};
constexpr KeyCluster viKeys{Qt::Key_H, Qt::Key_L, Qt::Key_K, Qt::Key_J};
constexpr KeyCluster wasdScanCodes{0x1e, 0x20, 0x11, 0x1f};
constexpr KeyCluster viScanCodes{0x23, 0x26, 0x25, 0x24};

/// The PC keyboard's own number for the key. Qt gives that on Windows, and elsewhere XKB's, which is 8 higher.
int scanCodeOf(const QKeyEvent& event)
{
    return static_cast<int>(event.nativeScanCode()) - (QGuiApplication::platformName() == "windows" ? 0 : 8);
}

std::optional<Direction> directionIn(const KeyCluster& cluster, int code)
{
    const auto* const found = std::ranges::find(cluster, code);
    return found == cluster.end() ? std::nullopt : std::optional(allDirections[found - cluster.begin()]);
}

std::optional<Direction> defaultDirectionFor(const QKeyEvent& event)
{
    const int key = event.key();
    if (event.modifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier | Qt::MetaModifier))
        return std::nullopt;
    if (const auto arrow = directionIn(arrowKeys, key))
        return arrow;
    if (event.modifiers().testFlag(Qt::KeypadModifier))
        return directionIn(keypadKeys, key);

    // macOS and synthetic events give no scan code, so there the letters decide.
    const int scanCode = scanCodeOf(event);
    if (const auto wasd =
            event.nativeScanCode() > 1 ? directionIn(wasdScanCodes, scanCode) : directionIn(wasdKeys, key))
        return wasd;
    const bool isLatin = key <= Qt::Key_ydiaeresis;
    return isLatin ? directionIn(viKeys, key) : directionIn(viScanCodes, scanCode);
}

} // namespace

QKeyCombination combinationOf(const QKeyEvent& event)
{
    return QKeyCombination(event.modifiers() & ~(Qt::KeypadModifier | Qt::GroupSwitchModifier),
                           static_cast<Qt::Key>(event.key()));
}

void KeyBindings::bind(Command command, QKeyCombination key)
{
    if (const std::optional<Command> other = customUseOf(key))
        m_custom.erase(*other);
    m_custom[command] = key;
}

std::optional<Command> KeyBindings::customUseOf(QKeyCombination key) const
{
    for (const auto& [command, bound] : m_custom) {
        if (bound == key)
            return command;
    }
    return std::nullopt;
}

QList<QKeySequence> KeyBindings::keysFor(Command command) const
{
    const CommandInfo& info = infoOf(command);
    QList<QKeySequence> keys;
    if (m_custom.contains(command))
        keys << m_custom.at(command);
    if (keys.isEmpty() || info.scope == CommandInfo::Scope::Move) {
        for (const QKeySequence& key : QKeySequence::listFromString(info.defaultKeys)) {
            if (!key.isEmpty() && !customUseOf(key[0]))
                keys << key;
        }
    }
    return keys;
}

std::optional<Direction> KeyBindings::directionFor(const QKeyEvent& event) const
{
    const std::optional<Command> command = customUseOf(combinationOf(event));
    return command ? directionOf(*command) : defaultDirectionFor(event);
}

} // namespace twenty48::ui
