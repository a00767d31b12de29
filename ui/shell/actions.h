#pragma once

#include "ui/settings.h"

#include <QAction>

namespace twenty48::ui {

/// A `QAction` for each command but the moves, showing the keys that the settings give it.
class Actions : public QObject {
public:
    explicit Actions(const Settings& settings);

    QAction* operator[](Command command) const { return m_actions.at(command); }
    QList<QAction*> inScope(CommandInfo::Scope scope) const;
    /// Calls `act` whenever the player gives `command`, for as long as `receiver` lasts.
    void on(Command command, const QObject* receiver, const std::function<void()>& act) const;

private:
    void applyKeys(const Keymap& keys);

    std::map<Command, QAction*> m_actions;
};

} // namespace twenty48::ui
