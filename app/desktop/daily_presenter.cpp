#include "app/desktop/daily_presenter.h"

namespace twenty48::app {

DailyPresenter::DailyPresenter(const Session& session, const GameStore& games, GameSwitcher& switcher,
                               const ui::Settings& settings, const ui::Actions& actions, ui::Navigator& pages,
                               ui::Messages& messages, Clock clock)
    : m_session(session),
      m_games(games),
      m_switcher(switcher),
      m_settings(settings),
      m_pages(pages),
      m_messages(messages),
      m_clock(std::move(clock))
{
    actions.on(ui::Command::DailyHome, this, [this] { open(); });
    connect(&session, &Session::changed, this, &DailyPresenter::onSessionChanged);
    connect(&games, &GameStore::reloaded, this, &DailyPresenter::readResults);
    connect(&pages, &ui::Navigator::pageChanged, this, [this] {
        if (m_session.deletedCount() != m_deletedCount) // Perhaps today's, in the history.
            readResults();
        followClock();
    });
    m_alarm.ringIn(Duration(100)); // The first frame does not wait for the mark.
}

void DailyPresenter::open()
{
    m_page = new ui::DailyPage(m_settings);
    connect(m_page, &ui::Page::entered, this, &DailyPresenter::readResults);
    connect(m_page, &ui::DailyPage::startRequested, this, [this](ui::Day day) { m_switcher.start(Setup::daily(day)); });
    connect(m_page, &ui::DailyPage::resumeRequested, &m_switcher, &GameSwitcher::resume);
    connect(m_page, &ui::DailyPage::reviewRequested, this, &DailyPresenter::review);
    m_pages.open(m_page);
    m_page->readSummary();
}

void DailyPresenter::review(GameId id)
{
    if (const GameSnapshot stored = m_games.load(id))
        emit reviewRequested(stored);
    else
        m_messages.showError(tr("This game cannot be read just now."));
}

// This follows every move, so it reads nothing from the store.
void DailyPresenter::onSessionChanged()
{
    const StoredGame& current = m_session.current();
    if (current.touched && current.ranked && !current.deleted && current.game.setup().day == m_today)
        setWaiting(false);
}

void DailyPresenter::followClock()
{
    const Timestamp time = m_clock();
    if (m_today != std::chrono::floor<std::chrono::days>(time))
        readResults();
    const bool inView = m_page == &m_pages.current();
    if (inView)
        m_page->showTime(time);
    const Duration period = inView ? std::chrono::minutes(1) : Duration(std::chrono::days(1));
    m_alarm.ringIn(period - time.time_since_epoch() % period);
}

void DailyPresenter::readResults()
{
    m_today = std::chrono::floor<std::chrono::days>(m_clock());
    m_deletedCount = m_session.deletedCount();
    ui::DailyResults results(m_games.dailies(), *m_today, [&games = m_games](const GameSummary& game) {
        return games.leaderboard().rivalsOf(game);
    });
    setWaiting(!results.gameOf(*m_today));
    if (m_page)
        m_page->showResults(std::move(results));
}

void DailyPresenter::setWaiting(bool waiting)
{
    if (std::exchange(m_waiting, waiting) != waiting)
        emit waitingChanged(waiting);
}

} // namespace twenty48::app
