#include "ui/shell/actions.h"

#include "ui/style/key_names.h"

namespace twenty48::ui {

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

} // namespace twenty48::ui
