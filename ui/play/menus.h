#pragma once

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

} // namespace twenty48::ui
