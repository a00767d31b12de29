#pragma once

#include "engine/history.h"
#include "ui/shell/actions.h"

#include <QMenu>

namespace twenty48::ui {

/// A menu that opens above or below a button, toward the middle of the window, and deletes itself when it closes.
class ButtonMenu : public QMenu {
public:
    explicit ButtonMenu(QWidget* button);

    void popUp();
};

class MainMenu : public ButtonMenu {
    Q_OBJECT

public:
    MainMenu(const Actions& actions, QWidget* button);
};

class ShareMenu : public ButtonMenu {
public:
    ShareMenu(const Actions& actions, QWidget* button);
};

/// The presets, each with its best, and the other ways to begin a game.
class GameMenu : public ButtonMenu {
    Q_OBJECT

public:
    struct State {
        GameSummary current;
        std::function<Score(const Rules&)> bestFor;
        int dailyStreak = 0;
    };

    GameMenu(const Actions& actions, const State& state, QWidget* button);

signals:
    void chosen(const twenty48::Rules& rules, bool strict);
};

} // namespace twenty48::ui
