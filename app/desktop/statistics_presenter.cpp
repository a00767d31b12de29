#include "app/desktop/statistics_presenter.h"

#include "app/common/today.h"
#include "app/storage/game_table.h"
#include "ui/history/statistics_page.h"

namespace twenty48::app {

StatisticsPresenter::StatisticsPresenter(const Session& session, Library& library, RenewalPresenter& renewal,
                                         ExportPresenter& exports, const ui::Settings& settings,
                                         const ui::Actions& actions, ui::Navigator& pages)
    : m_session(session),
      m_library(library),
      m_renewal(renewal),
      m_exports(exports),
      m_settings(settings),
      m_actions(actions),
      m_pages(pages)
{
    actions.on(ui::Command::Statistics, this, [this] { open(); });
}

void StatisticsPresenter::open()
{
    auto* page = new ui::StatisticsPage(m_settings);
    connect(page, &ui::StatisticsPage::csvRequested, &m_exports, &ExportPresenter::askToExportCsv);
    connect(page, &ui::StatisticsPage::drillRequested, m_actions[ui::Command::Drill], &QAction::trigger);
    connect(page, &ui::StatisticsPage::rulesChosen, this, [this, page](const Rules& rules) {
        std::vector<Milestone> records;
        m_library.read([&](Connection& database) { records = gameTable::milestoneRecords(database, rules); });
        page->showRecords(m_library.bests(rules), std::move(records));
    });
    m_renewal.renewFor(page, [this, page] { page->updateGames(m_library.games()); });
    m_pages.open(page);

    std::vector<GameSummary> games = m_library.games();
    const int streak = dailyStreak(games, today());
    page->showGames(std::move(games), m_session.game().rules(), streak);
}

} // namespace twenty48::app
