#include "app/desktop/statistics_presenter.h"

#include "app/common/today.h"
#include "app/play/own_games.h"
#include "ui/history/statistics_page.h"

namespace twenty48::app {

StatisticsPresenter::StatisticsPresenter(const Session& session, const GameStore& games, const HabitStore& habits,
                                         RenewalPresenter& renewal, ExportPresenter& exports,
                                         const ui::Settings& settings, const ui::Actions& actions, ui::Navigator& pages)
    : m_session(session),
      m_games(games),
      m_habits(habits),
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
    connect(page, &ui::StatisticsPage::practiceRequested, this, &StatisticsPresenter::practiceRequested);
    const auto showProgress = [this, page] {
        page->showProgress(coach::progressOver(ownHabitsAmong(page->games(), page->chosenRules(), m_habits)));
    };
    connect(page, &ui::StatisticsPage::rulesChosen, this, [this, page, showProgress](const Rules& rules) {
        showProgress();
        const Leaderboard::TileRecords records = m_games.leaderboard().tileRecords(rules);
        page->showRecords(m_games.bests(rules), records.fewestMoves, records.fastest);
    });
    m_renewal.renewFor(page, [this, page, showProgress] {
        page->updateGames(m_games.list());
        showProgress();
    });
    m_pages.open(page);

    std::vector<GameSummary> games = m_games.list();
    const int streak = dailyStreak(games, today());
    page->showGames(std::move(games), m_session.game().rules(), streak);
}

} // namespace twenty48::app
