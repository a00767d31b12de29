#pragma once

#include "app/desktop/game_switcher.h"
#include "app/desktop/renewal_presenter.h"
#include "engine/coach/teaching/habit.h"
#include "ui/learn/drill_page.h"
#include "ui/shell/actions.h"

namespace twenty48::app {

/// Opens the drill, deals its cards, and keeps the player's answers.
class PuzzlePresenter : public QObject {
public:
    PuzzlePresenter(ReviewStore& reviews, GameSwitcher& switcher, RenewalPresenter& renewal,
                    const ui::Settings& settings, const ui::Actions& actions, ui::Navigator& pages);

    /// Over the current page, to which Back returns. With no habit, all are mixed.
    void open(std::optional<coach::Habit> habit);

private:
    void dealCards(ui::DrillPage& page);

    ReviewStore& m_reviews;
    GameSwitcher& m_switcher;
    RenewalPresenter& m_renewal;
    const ui::Settings& m_settings;
    ui::Navigator& m_pages;
};

} // namespace twenty48::app
