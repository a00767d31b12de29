#pragma once

#include "app/desktop/parts.h"

namespace twenty48::app {

/// The ways to change the game on the board, and the offer to go back to the last one.
class GameChooser : public QObject {
    Q_OBJECT

public:
    explicit GameChooser(const Parts& parts);

private:
    void showMenu(QWidget* button);
    void showCustomRules();
    void showEditor();
    void choose(const Rules& rules, bool strict);
    void goBack();
    void onGameSwitched();

    Parts m_parts;
};

} // namespace twenty48::app
