#pragma once

#include "app/desktop/export_presenter.h"
#include "app/desktop/renewal_presenter.h"

namespace twenty48::app {

/// Opens the statistics, and fills them from the library.
class StatisticsPresenter : public QObject {
    Q_OBJECT

public:
    StatisticsPresenter(const Session& session, const GameStore& games, const HabitStore& habits,
                        RenewalPresenter& renewal, ExportPresenter& exports, const ui::Settings& settings,
                        const ui::Actions& actions, ui::Navigator& pages);

signals:
    void practiceRequested(twenty48::coach::Habit habit);

private:
    void open();

    const Session& m_session;
    const GameStore& m_games;
    const HabitStore& m_habits;
    RenewalPresenter& m_renewal;
    ExportPresenter& m_exports;
    const ui::Settings& m_settings;
    const ui::Actions& m_actions;
    ui::Navigator& m_pages;
};

} // namespace twenty48::app
