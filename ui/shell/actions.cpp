#include "ui/shell/actions.h"

#include "ui/style/key_names.h"

#include <QApplication>
#include <QScopedValueRollback>
#include <QWidget>

namespace twenty48::ui {
namespace {

bool isOnOffer(const QAction& action)
{
    return action.isEnabled() && std::ranges::any_of(action.associatedObjects(), [](const QObject* owner) {
               return owner->isWidgetType() && static_cast<const QWidget*>(owner)->isVisible();
           });
}

/// One that the widget, or a page around it, has made for itself.
QAction* ownActionAround(const QWidget* widget, const QList<QKeyCombination>& readings)
{
    for (; widget; widget = widget->parentWidget()) {
        for (QAction* action : widget->actions()) {
            const auto isItsKey = [action](QKeyCombination key) { return action->shortcuts().contains(key); };
            if (action->parent() == widget && action->isEnabled() && std::ranges::any_of(readings, isItsKey))
                return action;
        }
    }
    return nullptr;
}

} // namespace

Actions::Actions(const Settings& settings)
{
    for (const CommandInfo& info : allCommands()) {
        if (info.scope == CommandInfo::Scope::Move)
            continue;
        auto* action = new QAction(info.label(), this);
        action->setObjectName(info.name);
        action->setShortcutContext(Qt::WidgetShortcut); // Out of Qt's reach: `KeyRouter` matches the keys.
        action->setAutoRepeat(info.command == Command::Undo || info.command == Command::Redo);
        m_actions[info.command] = action;
    }
    applyKeys(settings.keymap());
    connect(&settings, &Settings::changed, this, [this, &settings] { applyKeys(settings.keymap()); });
}

QList<QAction*> Actions::inScope(CommandInfo::Scope scope) const
{
    QList<QAction*> found;
    for (const auto& [command, action] : m_actions) {
        if (infoOf(command).scope == scope)
            found << action;
    }
    return found;
}

void Actions::on(Command command, const QObject* receiver, const std::function<void()>& act) const
{
    connect(m_actions.at(command), &QAction::triggered, receiver, act);
}

void Actions::applyKeys(const Keymap& keys)
{
    for (const auto& [command, action] : m_actions) {
        action->setShortcuts(keys.keysFor(command));
        action->setToolTip(withKey(action->text(), action->shortcut()));
    }
}

KeyRouter::KeyRouter(QWidget& window, const Actions& actions, const Settings& settings)
    : m_window(window), m_actions(actions), m_settings(settings)
{
    QCoreApplication::instance()->installEventFilter(this);
}

bool KeyRouter::eventFilter(QObject* watched, QEvent* event)
{
    if ((event->type() != QEvent::KeyPress && event->type() != QEvent::KeyRelease) || m_isSending)
        return false;
    const auto& press = *static_cast<QKeyEvent*>(event);
    if (QApplication::activePopupWidget() && event->type() == QEvent::KeyPress &&
        m_settings.keymap().commandFor(press) == Command::Quit) {
        QApplication::activePopupWidget()->close();
        QMetaObject::invokeMethod(m_actions[Command::Quit], &QAction::trigger, Qt::QueuedConnection);
        return true;
    }
    const bool isReceiver = watched == receiver();
    const bool isNew = isReceiver && m_heldKeys[press.nativeScanCode()].isNewPress(press);
    if (event->type() == QEvent::KeyRelease)
        return false;
    if (isReceiver && triggerAction(press, !isNew))
        return true;
    if (watched != &m_window)
        return false;
    QList<QKeyCombination> others = m_settings.keymap().layout().readingsOf(press);
    others.removeIf([&](QKeyCombination reading) { return reading.key() == press.key(); });
    return sendReadings(QEvent::KeyPress, press, others);
}

bool KeyRouter::triggerAction(const QKeyEvent& press, bool repeats)
{
    const QList<QKeyCombination> readings = m_settings.keymap().layout().readingsOf(press);
    const std::optional<Command> command = m_settings.keymap().commandFor(press);
    const bool givesCommand = command && !directionOf(*command) && isOnOffer(*m_actions[*command]);
    QAction* action = givesCommand ? m_actions[*command] : ownActionAround(receiver(), readings);
    // As with Qt's shortcuts, a control such as a text field may claim the key.
    if (!action || sendReadings(QEvent::ShortcutOverride, press, readings))
        return false;
    if (!repeats || action->autoRepeat())
        action->trigger();
    return true;
}

bool KeyRouter::sendReadings(QEvent::Type type, const QKeyEvent& press, const QList<QKeyCombination>& readings)
{
    const QScopedValueRollback sending(m_isSending, true);
    return std::ranges::any_of(readings, [&](QKeyCombination reading) {
        QKeyEvent event(type, reading.key(), reading.keyboardModifiers(), press.text(), press.isAutoRepeat());
        return QCoreApplication::sendEvent(receiver(), &event) && event.isAccepted();
    });
}

QWidget* KeyRouter::receiver() const
{
    return m_window.focusWidget() ? m_window.focusWidget() : &m_window;
}

} // namespace twenty48::ui
