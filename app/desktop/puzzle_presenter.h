#pragma once

#include "app/desktop/game_switcher.h"
#include "app/desktop/renewal_presenter.h"
#include "app/storage/library.h"
#include "engine/coach/formation.h"
#include "engine/coach/teaching/habit.h"
#include "ui/settings.h"
#include "ui/shell/actions.h"

namespace twenty48::app {

/// Opens the puzzles, and joins their page to a dealer for as long as it is open.
class PuzzlePresenter : public QObject {
    Q_OBJECT

public:
    PuzzlePresenter(Library& library, const coach::Coach& coach, GameSwitcher& switcher, RenewalPresenter& renewal,
                    const ui::Settings& settings, const ui::Actions& actions, ui::Navigator& pages,
                    ui::Messages& messages);

    /// Over the current page, to which Back returns. With no habit, all are mixed.
    void open(std::optional<coach::Habit> habit);

signals:
    void analysisRequested(const twenty48::Board& board, const twenty48::Rules& rules);
    void endgameRequested(const twenty48::coach::Formation& formation, const twenty48::Board& board);

private:
    class Sitting;

    Library& m_library;
    const coach::Coach& m_coach;
    GameSwitcher& m_switcher;
    RenewalPresenter& m_renewal;
    const ui::Settings& m_settings;
    ui::Navigator& m_pages;
    ui::Messages& m_messages;
};

} // namespace twenty48::app
