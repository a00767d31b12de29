#include "app/desktop/play_presenter.h"

#include "app/common/today.h"
#include "ui/board/board_speech.h"

namespace twenty48::app {
namespace {

constexpr QLatin1String hasPlayedName("has-played");

} // namespace

PlayPresenter::PlayPresenter(Session& session, const GameStore& games, SettingsStore& remembered,
                             const ui::Settings& settings, const ui::Actions& actions, ui::Messages& messages,
                             ui::Announcer& announcer, ui::PlayPage& page)
    : m_session(session),
      m_games(games),
      m_remembered(remembered),
      m_settings(settings),
      m_actions(actions),
      m_messages(messages),
      m_announcer(announcer),
      m_page(page),
      m_firstRun(!remembered.values().contains(hasPlayedName))
{
    m_nextFrame.setSingleShot(true);
    m_nextFrame.setInterval(16);
    m_nextFrame.callOnTimeout(this, [this] {
        showHeldStep();
        showStatus();
    });
    m_clockTick.setSingleShot(true);
    m_clockTick.setTimerType(Qt::PreciseTimer);
    m_clockTick.callOnTimeout(this, &PlayPresenter::showStatus);

    connect(&page.view(), &ui::BoardView::moveRequested, this,
            [this](Direction direction) { m_session.play(direction); });
    actions.on(ui::Command::Undo, this, [this] { m_session.undo(); });
    actions.on(ui::Command::Redo, this, [this] { m_session.redo(); });
    followSession();
    showGame();
    showStatus();
}

void PlayPresenter::followSession()
{
    connect(&m_session, &Session::stepped, this, &PlayPresenter::onStepped);
    connect(&m_session, &Session::changed, this, &PlayPresenter::onChanged);
    connect(&m_session, &Session::gameSwitched, this, &PlayPresenter::showGame);
    connect(&m_session, &Session::won, this, [this] {
        showHeldStep();
        m_page.showWin();
    });
    connect(&m_session, &Session::undone, this, [this](const Step& step) {
        m_heldStep.reset();
        m_page.showUndo(step);
        m_announcer.say(tr("Undone."));
    });
    connect(&m_session, &Session::blocked, this, [this](Direction direction) {
        showHeldStep();
        m_page.view().showBlocked(direction);
        m_announcer.say(tr("Blocked."));
    });
}

void PlayPresenter::onStepped(const Step& step, Session::Mover mover)
{
    m_messages.hideWithin(std::chrono::seconds(2));
    m_heldStep = step;
    if (mover == Session::Mover::Player || m_settings.preferences().autoplayPace() > Duration())
        showHeldStep();
    else if (!m_nextFrame.isActive())
        m_nextFrame.start();

    const Game& game = m_session.game();
    if (mover == Session::Mover::Player && ui::Announcer::isHeard())
        m_announcer.say(ui::BoardSpeech::step(step, game.score()));
    if (std::exchange(m_firstRun, false))
        m_remembered.set({{hasPlayedName, "yes"}});
    if (game.setup().day && game.moveCount() == 1)
        m_dailyStreak = dailyStreak(m_games.dailies(), today());
}

void PlayPresenter::onChanged()
{
    if (!m_heldStep)
        showStatus();
}

void PlayPresenter::showHeldStep()
{
    if (const std::optional<Step> step = std::exchange(m_heldStep, std::nullopt))
        m_page.showStep(*step);
}

void PlayPresenter::showGame()
{
    const Game& game = m_session.game();
    m_heldStep.reset();
    m_dailyStreak = game.setup().day ? dailyStreak(m_games.dailies(), today()) : 0;
    m_page.showGame(game.board(), game.rules());
    if (m_page.isVisible() && ui::Announcer::isHeard())
        m_announcer.say(ui::BoardSpeech::wholeBoard(game.board()));
}

void PlayPresenter::showStatus()
{
    const Game& game = m_session.game();
    ui::PlayStatus status{m_session.current().summary(), m_session.bests(), m_dailyStreak, m_firstRun};
    status.game.facts.timePlayed = m_session.timePlayed();
    m_page.showStatus(status);

    const auto enable = [this](ui::Command command, bool on) { m_actions[command]->setEnabled(on); };
    enable(ui::Command::Undo, game.canUndo());
    enable(ui::Command::Redo, game.canRedo());
    enable(ui::Command::Review, game.moveCount() > 0);
    enable(ui::Command::PreviousGame, m_session.previous().has_value());

    constexpr Duration second = std::chrono::seconds(1);
    if (m_settings.preferences().showClock && m_session.isClockRunning())
        m_clockTick.start(second - status.game.facts.timePlayed % second);
}

} // namespace twenty48::app
