#pragma once

#include "engine/coach/endgame_attempt.h"
#include "engine/coach/formation.h"

#include <QMenu>

namespace twenty48::ui {

/// The choice of an endgame: a ready one, or one from the walls of the board in hand. Fill it as it is about to show.
class EndgameMenu : public QMenu {
    Q_OBJECT

public:
    struct State {
        Board board;
        Rules rules;
        std::optional<coach::Formation> chosen;
        std::function<coach::EndgameRecord(const coach::Formation&)> recordOf;
        std::uintmax_t cachedBytes = 0;
    };

    using QMenu::QMenu;

    void fill(const State& state);

signals:
    void readyChosen(const twenty48::coach::ReadyFormation& ready);
    void wallsChosen(const twenty48::coach::Formation& formation);
    void noneChosen();
    void clearRequested();

private:
    void addReady(coach::ReadyFormation::Shape shape, const State& state);
    void addWalls(const State& state);
};

} // namespace twenty48::ui
