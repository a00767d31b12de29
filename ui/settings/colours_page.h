#pragma once

#include "ui/board/board_view.h"
#include "ui/shell/sheet_page.h"
#include "ui/widgets/button.h"

namespace twenty48::ui {

/// The palettes and the player's own tile colours, under a board that shows them.
class ColoursPage : public SheetPage {
    Q_OBJECT

public:
    explicit ColoursPage(Settings& settings);

private:
    void addPalettes();
    void askForColour();
    void refresh();

    Settings& m_settings;
    BoardView* m_preview;
    Chooser<Tile>* m_tile = nullptr;
    Button* m_reset;
    Button* m_resetAll;
};

} // namespace twenty48::ui
