#include "app/desktop/new_game_controller.h"

#include "ui/play/menus.h"
#include "ui/play/rules_page.h"

#include <QGuiApplication>

namespace twenty48::app {

NewGameController::NewGameController(const Services& app, Clock clock) : m_app(app), m_clock(std::move(clock))
{
    app.actions.on(ui::Command::NewGame, this, [this] { m_app.switcher.atTheBoard().newGame(); });
    app.actions.on(ui::Command::PreviousGame, this, [this] { m_app.switcher.goBack(); });
    app.actions.on(ui::Command::CustomRules, this, [this] { openCustomRules(); });
    app.actions.on(ui::Command::Daily, this, [this] { m_app.switcher.start(Setup::daily(currentDay())); });
    app.actions.on(ui::Command::DailyHome, this, [this] { openCalendar(); });

    connect(&app.session, &Session::changed, this, &NewGameController::followSession);
    connect(&app.library.games, &GameStore::reloaded, this, &NewGameController::readDailies);
    connect(&app.pages, &ui::Navigator::pageChanged, this, [this] {
        if (m_app.session.deletedCount() != m_deletedCount) // Perhaps today's, in the history.
            readDailies();
        followClock();
    });
    // The timer stands still while the computer sleeps, and is set again when the player comes back.
    connect(qGuiApp, &QGuiApplication::applicationStateChanged, this, [this] {
        if (m_today)
            followClock();
    });
    m_nextLook.setSingleShot(true);
    m_nextLook.setTimerType(Qt::PreciseTimer);
    m_nextLook.callOnTimeout(this, &NewGameController::followClock);
    m_nextLook.start(Duration(100)); // The first frame does not wait for the daily's mark.
}

void NewGameController::showMenu(QWidget* button)
{
    const ui::GameMenu::State state{m_app.session.current().summary(),
                                    [this](const Rules& rules) { return m_app.library.games.bests(rules).unaided; },
                                    dailyStreak(m_app.library.games.dailies(), currentDay())};
    auto* menu = new ui::GameMenu(m_app.actions, state, button);
    connect(menu, &ui::GameMenu::chosen, &m_app.switcher, &GameSwitcher::continueOrStart);
    menu->popUp();
}

void NewGameController::openCustomRules()
{
    const Setup& setup = m_app.session.game().setup();
    auto* page = new ui::RulesPage(setup.rules, setup.strict);
    connect(page, &ui::RulesPage::chosen, &m_app.switcher, &GameSwitcher::continueOrStart);
    m_app.pages.open(page);
}

void NewGameController::openCalendar()
{
    m_calendar = new ui::DailyPage(m_app.settings);
    connect(m_calendar, &ui::Page::entered, this, &NewGameController::readDailies);
    connect(m_calendar, &ui::DailyPage::startRequested, this,
            [this](ui::Day day) { m_app.switcher.start(Setup::daily(day)); });
    connect(m_calendar, &ui::DailyPage::resumeRequested, &m_app.switcher, &GameSwitcher::resume);
    connect(m_calendar, &ui::DailyPage::reviewRequested, this, [this](GameId id) {
        if (const GameSnapshot stored = m_app.loadGame(id))
            emit reviewRequested(stored);
    });
    m_app.pages.open(m_calendar);
    m_calendar->readSummary();
}

void NewGameController::followSession()
{
    if (m_today && m_today != currentDay()) // The window may have stayed active through a sleep.
        followClock();
    const StoredGame& current = m_app.session.current();
    if (current.begun && current.ranked && !current.deleted && current.game.setup().day == m_today)
        setDailyWaiting(false);
}

void NewGameController::followClock()
{
    const Timestamp time = m_clock();
    if (m_today != std::chrono::floor<std::chrono::days>(time))
        readDailies();
    const bool inView = m_calendar == &m_app.pages.current();
    if (inView)
        m_calendar->showTime(time);
    const Duration period = inView ? std::chrono::minutes(1) : Duration(std::chrono::days(1));
    m_nextLook.start(period - time.time_since_epoch() % period);
}

void NewGameController::readDailies()
{
    m_today = currentDay();
    m_deletedCount = m_app.session.deletedCount();
    ui::DailyResults results(
        m_app.library.games.dailies(), *m_today,
        [&games = m_app.library.games](const GameSummary& game) { return games.leaderboard().rivalsOf(game); });
    setDailyWaiting(!results.gameOf(*m_today));
    if (m_calendar)
        m_calendar->showResults(std::move(results));
}

void NewGameController::setDailyWaiting(bool waiting)
{
    if (std::exchange(m_dailyWaiting, waiting) != waiting)
        emit dailyWaitingChanged(waiting);
}

} // namespace twenty48::app
