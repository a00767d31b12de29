#include "app/desktop/history_controller.h"

#include "app/common/today.h"
#include "ui/history/statistics_page.h"

namespace twenty48::app {

HistoryController::HistoryController(const Services& app) : m_app(app)
{
    app.actions.on(ui::Command::History, this, [this] { openHistory(); });
    app.actions.on(ui::Command::Statistics, this, [this] { openStatistics(); });
}

void HistoryController::openHistory()
{
    m_page = new ui::HistoryPage(m_app.settings);
    connect(m_page, &ui::Page::entered, this, &HistoryController::listGames);
    connect(m_page, &ui::HistoryPage::requested, this, &HistoryController::act);
    connect(m_page, &ui::HistoryPage::undeleteRequested, this, &HistoryController::undelete);
    connect(m_page, &ui::HistoryPage::statisticsRequested, m_app.actions[ui::Command::Statistics], &QAction::trigger);
    m_app.backgroundReviews.runWhileShowing(m_page, [this] { m_page->updateGames(m_app.library.games.list()); });
    m_app.pages.open(m_page);
}

void HistoryController::listGames()
{
    if (m_page)
        m_page->showGames(m_app.library.games.list());
}

void HistoryController::act(ui::HistoryPage::Request request, GameId id)
{
    const GameSnapshot stored = m_app.loadGame(id);
    if (!stored)
        return;
    using Request = ui::HistoryPage::Request;
    switch (request) {
    case Request::Resume:
        return m_app.switcher.resume(id);
    case Request::Replay:
        emit replayRequested(stored);
        return;
    case Request::Review:
        emit reviewRequested(stored);
        return;
    case Request::Analyse:
        emit analysisRequested(stored);
        return;
    case Request::Export:
        emit exportRequested(stored);
        return;
    case Request::Delete:
        m_app.session.remove(id);
        listGames();
        return offerToUndelete();
    }
}

void HistoryController::undelete()
{
    if (m_app.session.deletedCount() == 0)
        return;
    m_app.session.undelete();
    listGames();
    offerToUndelete();
}

void HistoryController::offerToUndelete()
{
    if (m_app.session.deletedCount() == 0)
        return m_app.messages.hide();
    m_app.messages.show({.text = tr("%Ln game(s) deleted.", nullptr, static_cast<int>(m_app.session.deletedCount())),
                         .choices = {{infoOf(ui::Command::Undo).label(), [this] { undelete(); }}},
                         .closable = true});
}

void HistoryController::openStatistics()
{
    auto* page = new ui::StatisticsPage(m_app.settings);
    connect(page, &ui::StatisticsPage::csvRequested, this, &HistoryController::csvRequested);
    connect(&page->goalCard(), &ui::GoalCard::puzzlesRequested, this, &HistoryController::practiceRequested);
    connect(&page->goalCard(), &ui::GoalCard::lessonRequested, this, &HistoryController::lessonRequested);
    const auto showProgress = [this, page] { page->showProgress(m_app.progress(page->chosenRules())); };
    connect(page, &ui::StatisticsPage::rulesChosen, this, [this, page, showProgress](const Rules& rules) {
        showProgress();
        const Leaderboard::TileRecords records = m_app.library.games.leaderboard().tileRecords(rules);
        page->showRecords(m_app.library.games.bests(rules), records.fewestMoves, records.fastest);
    });
    m_app.backgroundReviews.runWhileShowing(page, [this, page, showProgress] {
        page->updateGames(m_app.library.games.list());
        showProgress();
    });
    m_app.pages.open(page);

    std::vector<GameSummary> games = m_app.library.games.list();
    const int streak = dailyStreak(games, today());
    page->showGames(std::move(games), m_app.session.game().rules(), streak);
}

} // namespace twenty48::app
