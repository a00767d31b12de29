#include "app/desktop/new_game_controller.h"

#include "app/common/today.h"
#include "ui/play/new_game_page.h"
#include "ui/play/rules_page.h"
#include "ui/words.h"

namespace twenty48::app {

NewGameController::NewGameController(const Services& app, Clock clock) : m_app(app), m_clock(std::move(clock))
{
    app.actions.on(ui::Command::NewGame, this, [this] { m_app.switcher.atTheBoard().newGame(); });
    app.actions.on(ui::Command::PreviousGame, this, [this] { m_app.switcher.goBack(); });
    app.actions.on(ui::Command::CustomRules, this, [this] { openCustomRules(); });
    app.actions.on(ui::Command::Daily, this, [this] { m_app.switcher.start(Setup::daily(dayAt(m_clock()))); });
    app.actions.on(ui::Command::DailyHome, this, [this] { openCalendar(); });

    connect(&app.library.games, &GameStore::reloaded, this, &NewGameController::readDailies);
    connect(&app.pages, &ui::Navigator::pageChanged, this, &NewGameController::followClock);
}

void NewGameController::openCards()
{
    const GameStore& games = m_app.library.games;
    const GameSummary current = m_app.session.current().summary();
    const auto cardFor = [&](const Rules& rules, const QString& title) -> ui::NewGamePage::Card {
        // The game on the board is the one that the player wants to leave.
        const std::unique_ptr<StoredGame> waiting = games.inProgress(rules, false);
        if (waiting && waiting->id != current.id) {
            return {title, tr("Resume at %1").arg(ui::Words::points(waiting->game.score())), waiting->game.board(),
                    [this, id = waiting->id] {
                        m_app.switcher.resume(id);
                        emit resumed();
                    }};
        }
        const Score best = games.bests(rules).unaided;
        const QString length = rules.timeLimit ? ui::Words::timeLimit(*rules.timeLimit) : QString();
        return {title, best > Score() ? tr("Best: %1").arg(ui::Words::points(best)) : length, ui::sampleBoard(rules),
                [this, rules] { m_app.switcher.start(Setup::dealt(rules, randomSeed())); }};
    };
    const auto commandOf = [this](ui::Command command) {
        return [action = m_app.actions[command]] { action->trigger(); };
    };

    const ui::DailyResults dailies(games.dailies(), dayAt(m_clock()));
    const GameSummary* todays = dailies.gameOf(dailies.today());
    std::vector<ui::NewGamePage::Card> cards{
        cardFor(Rules(), tr("Classic")),
        {ui::Words::daily(dailies.today()),
         ui::Words::joined({todays ? ui::Words::points(todays->position.score) : tr("Not played"),
                            dailies.streak() > 0 ? ui::Words::streak(dailies.streak()) : QString()}),
         todays ? todays->position.board : Setup::daily(dailies.today()).start.board, commandOf(ui::Command::Daily)}};
    cards.push_back(cardFor(Rules::sprint(), tr("Sprint")));
    for (const int side : {3, 5, 6})
        cards.push_back(cardFor(Rules::classic({side, side}), ui::Words::size({side, side})));
    cards.push_back({tr("Custom"), tr("Any size and rules"), ui::sampleBoard(Rules::classic({3, 5})),
                     commandOf(ui::Command::CustomRules)});
    m_app.pages.open(new ui::NewGamePage(cards, m_app.settings, m_app.actions));
}

void NewGameController::openCustomRules()
{
    const Setup& setup = m_app.session.game().setup();
    auto* page = new ui::RulesPage(setup.rules, setup.strict, m_app.settings.theme());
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

void NewGameController::followClock()
{
    if (m_calendar != &m_app.pages.current())
        return m_nextLook.stop();
    const Timestamp time = m_clock();
    if (m_today != dayAt(time))
        readDailies();
    const QDateTime midnight = ui::Words::dateOf(dayAt(time)).addDays(1).startOfDay();
    m_calendar->showWait(Duration(midnight.toMSecsSinceEpoch()) - time.time_since_epoch());
    constexpr Duration minute = std::chrono::minutes(1);
    m_nextLook.start(minute - time.time_since_epoch() % minute);
}

void NewGameController::readDailies()
{
    if (!m_calendar)
        return;
    const GameStore& games = m_app.library.games;
    m_calendar->showResults({games.dailies(), m_today.emplace(dayAt(m_clock())),
                             [&games](const GameSummary& game) { return games.leaderboard().rivalsOf(game); }});
}

} // namespace twenty48::app
