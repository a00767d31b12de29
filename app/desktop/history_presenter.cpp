#include "app/desktop/history_presenter.h"

#include "app/desktop/replay_presenter.h"
#include "app/storage/game_table.h"
#include "app/storage/review_table.h"
#include "ui/history/statistics_page.h"

namespace twenty48::app {

using ui::Command;

HistoryPresenter::HistoryPresenter(const Parts& parts, FilePresenter& files)
    : m_parts(parts), m_files(files), m_renewer(parts.library, parts.coach)
{
    parts.on(Command::History, this, [this] { showHistory(); });
    parts.on(Command::Statistics, this, [this] { showStatistics(); });
    parts.on(Command::Drill, this, [this] { showDrill(); });
    parts.on(Command::Review, this, [this] { showReplay(m_parts.session.current(), Viewing::Review); });
    connect(&parts.window, &ui::MainWindow::pageChanged, this, &HistoryPresenter::refreshHistory);

    m_nextListing.setSingleShot(true);
    m_nextListing.setInterval(500);
    m_nextListing.callOnTimeout(this, &HistoryPresenter::showRenewedReviews);
    connect(&parts.window, &ui::MainWindow::pageChanged, this, &HistoryPresenter::renewReviewsIfInView);
    connect(&m_renewer, &ReviewRenewer::failed, &parts.advisor, &Advisor::failed);
    connect(&m_renewer, &ReviewRenewer::advanced, this, [this] {
        if (!m_nextListing.isActive())
            m_nextListing.start();
    });
}

void HistoryPresenter::showHistory()
{
    auto* page = m_parts.window.openPage<ui::HistoryPage>(m_parts.settings);
    connect(page, &ui::HistoryPage::requested, this, &HistoryPresenter::act);
    connect(page, &ui::HistoryPage::undeleteRequested, this, &HistoryPresenter::undelete);
    connect(page, &ui::HistoryPage::statisticsRequested, this, &HistoryPresenter::showStatistics);
}

void HistoryPresenter::refreshHistory()
{
    if (auto* page = qobject_cast<ui::HistoryPage*>(m_parts.window.currentPage()))
        page->showGames(m_parts.library.games());
}

void HistoryPresenter::renewReviewsIfInView()
{
    // Elsewhere the processor belongs to the game in play, or to the review that the player asked for.
    QWidget* page = m_parts.window.currentPage();
    if (qobject_cast<ui::HistoryPage*>(page) || qobject_cast<ui::StatisticsPage*>(page) ||
        qobject_cast<ui::DrillPage*>(page))
        m_renewer.resume();
    else
        m_renewer.pause();
}

void HistoryPresenter::showRenewedReviews()
{
    QWidget* page = m_parts.window.currentPage();
    if (auto* history = qobject_cast<ui::HistoryPage*>(page))
        history->updateGames(m_parts.library.games());
    else if (auto* statistics = qobject_cast<ui::StatisticsPage*>(page))
        statistics->updateGames(m_parts.library.games());
    else if (auto* drill = qobject_cast<ui::DrillPage*>(page); drill && !drill->hasCards())
        dealCards(*drill);
}

void HistoryPresenter::act(ui::HistoryPage::Request request, GameId id)
{
    const SharedGame stored = m_parts.library.load(id);
    if (!stored) {
        m_parts.window.showError(tr("This game cannot be read just now."));
        return;
    }
    using Request = ui::HistoryPage::Request;
    switch (request) {
    case Request::Resume:
        m_parts.window.showPlayPage();
        return m_parts.session.switchTo(stored);
    case Request::Replay:
        return showReplay(stored, Viewing::Replay);
    case Request::Review:
        return showReplay(stored, Viewing::Review);
    case Request::Export:
        return m_files.askToSave(stored);
    case Request::Delete:
        m_parts.session.setDeleted(id, true);
        m_deleted.push_back(id);
        refreshHistory();
        return offerToUndelete();
    }
}

void HistoryPresenter::undelete()
{
    if (m_deleted.empty())
        return;
    m_parts.session.setDeleted(m_deleted.back(), false);
    m_deleted.pop_back();
    refreshHistory();
    offerToUndelete();
}

void HistoryPresenter::offerToUndelete()
{
    if (m_deleted.empty())
        return m_parts.window.hideMessage();
    m_parts.window.showMessage({.text = tr("%Ln game(s) deleted.", nullptr, static_cast<int>(m_deleted.size())),
                                .choices = {{infoOf(Command::Undo).label(), [this] { undelete(); }}},
                                .closable = true});
}

void HistoryPresenter::showStatistics()
{
    auto* page = m_parts.window.openPage<ui::StatisticsPage>(m_parts.settings);
    connect(page, &ui::StatisticsPage::csvRequested, &m_files, &FilePresenter::askToExportCsv);
    connect(page, &ui::StatisticsPage::drillRequested, this, &HistoryPresenter::showDrill);
    connect(page, &ui::StatisticsPage::rulesChosen, this, [this, page](const Rules& rules) {
        std::vector<Milestone> records;
        m_parts.library.read([&](Connection& database) { records = gameTable::milestoneRecords(database, rules); });
        page->showRecords(m_parts.library.bests(rules), std::move(records));
    });
    page->showGames(m_parts.library.games(), m_parts.session.game().rules(), m_parts.dailyStreak());
}

void HistoryPresenter::showDrill()
{
    auto* page = m_parts.window.openPage<ui::DrillPage>(m_parts.settings);
    connect(page, &ui::DrillPage::moreRequested, this, [this, page] { dealCards(*page); });
    connect(page, &ui::DrillPage::answered, this, [this](const DrillCard& card, bool solved) {
        m_parts.library.write(
            [card, solved](Connection& database) { reviewTable::noteAnswer(database, card, solved); });
    });
    connect(page, &ui::DrillPage::playOnRequested, this, [this](const DrillCard& card) {
        m_parts.window.showPlayPage();
        m_parts.session.start(Setup::typed(card.board, card.rules, randomSeed()));
    });
    dealCards(*page);
}

void HistoryPresenter::dealCards(ui::DrillPage& page)
{
    constexpr int cardsARound = 10;
    std::vector<DrillCard> cards;
    m_parts.library.read([&](Connection& database) { cards = reviewTable::dealCards(database, cardsARound); });
    page.showCards(std::move(cards), m_renewer.isBusy());
    page.takeFocus();
}

void HistoryPresenter::showReplay(const SharedGame& stored, Viewing viewing)
{
    auto* page = m_parts.window.openPage<ui::ReplayPage>(m_parts.settings);
    auto* presenter = new ReplayPresenter(m_parts, stored, page);
    if (viewing == Viewing::Review)
        presenter->review();
}

} // namespace twenty48::app
