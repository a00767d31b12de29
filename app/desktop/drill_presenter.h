#pragma once

#include "app/desktop/game_switcher.h"
#include "app/desktop/renewal_presenter.h"
#include "ui/learn/drill_page.h"
#include "ui/shell/actions.h"

namespace twenty48::app {

/// Opens the drill, deals its cards, and keeps the player's answers.
class DrillPresenter : public QObject {
public:
    DrillPresenter(ReviewStore& reviews, GameSwitcher& switcher, RenewalPresenter& renewal,
                   const ui::Settings& settings, const ui::Actions& actions, ui::Navigator& pages);

private:
    void open();
    void dealCards(ui::DrillPage& page);

    ReviewStore& m_reviews;
    GameSwitcher& m_switcher;
    RenewalPresenter& m_renewal;
    const ui::Settings& m_settings;
    ui::Navigator& m_pages;
};

} // namespace twenty48::app
