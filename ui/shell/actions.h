#pragma once

#include "ui/commands/keymap.h"
#include "ui/settings.h"

#include <QAction>
#include <QKeyEvent>

#include <map>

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

/// Gives a window's key presses to the commands and to a page's own actions, in place of Qt's shortcuts, which know no
/// key by its position. A press that nothing wants is sent again as each of its other readings, so pages and controls
/// need know no layout.
class KeyRouter : public QObject {
public:
    KeyRouter(QWidget& window, const Actions& actions, const Settings& settings);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    bool triggerAction(const QKeyEvent& press, bool repeats);
    /// Stops at the first that is accepted, and says whether one was.
    bool sendReadings(QEvent::Type type, const QKeyEvent& press, const QList<QKeyCombination>& readings);
    QWidget* receiver() const;

    QWidget& m_window;
    const Actions& m_actions;
    const Settings& m_settings;
    /// By scan code.
    std::map<quint32, HeldKey> m_heldKeys;
    bool m_isSending = false;
};

} // namespace twenty48::ui
