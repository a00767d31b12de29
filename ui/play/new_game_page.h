#pragma once

#include "ui/shell/actions.h"
#include "ui/shell/sheet_page.h"

namespace twenty48::ui {

/// A board that shows what a game under `rules` looks like.
Board sampleBoard(const Rules& rules);

/// A card for each way to begin a game.
class NewGamePage : public SheetPage {
    Q_OBJECT

public:
    struct Card {
        QString title;
        QString note;
        Board picture;
        std::function<void()> choose;
    };

    NewGamePage(const std::vector<Card>& cards, Settings& settings, const Actions& actions);
};

} // namespace twenty48::ui
