#pragma once

#include "app/desktop/export_presenter.h"
#include "app/desktop/renewal_presenter.h"

namespace twenty48::app {

/// Opens the statistics, and fills them from the library.
class StatisticsPresenter : public QObject {
public:
    StatisticsPresenter(const Session& session, const GameStore& games, RenewalPresenter& renewal,
                        ExportPresenter& exports, const ui::Settings& settings, const ui::Actions& actions,
                        ui::Navigator& pages);

private:
    void open();

    const Session& m_session;
    const GameStore& m_games;
    RenewalPresenter& m_renewal;
    ExportPresenter& m_exports;
    const ui::Settings& m_settings;
    const ui::Actions& m_actions;
    ui::Navigator& m_pages;
};

} // namespace twenty48::app
