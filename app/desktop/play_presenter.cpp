#include "app/desktop/play_presenter.h"

#include "ui/board/board_speech.h"
#include "ui/review/coach_words.h"
#include "ui/shell/announcer.h"
#include "ui/words.h"

namespace twenty48::app {
namespace {

constexpr QLatin1String hasPlayedName("has-played");

} // namespace

using ui::Command;

PlayPresenter::PlayPresenter(const Parts& parts)
    : m_parts(parts), m_page(parts.window.playPage()), m_firstRun(!parts.library.settings().contains(hasPlayedName))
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

    connectSession();
    connectCoach();
    showGame();
    showStatus();
    showSolveProgress();
}

void PlayPresenter::connectSession()
{
    Session* session = &m_parts.session;
    connect(&m_page.view(), &ui::BoardView::moveRequested, this,
            [session](Direction direction) { session->play(direction); });
    m_parts.on(Command::Undo, this, [session] { session->undo(); });
    m_parts.on(Command::Redo, this, [session] { session->redo(); });
    connect(&m_parts.window, &ui::MainWindow::deactivated, session, &Session::noteAway);
    connect(&m_parts.window, &ui::MainWindow::pageChanged, this, [this] {
        m_parts.advisor.standDown();
        m_parts.session.noteAway();
    });

    connect(session, &Session::stepped, this, &PlayPresenter::onStepped);
    connect(session, &Session::changed, this, &PlayPresenter::onChanged);
    connect(session, &Session::gameSwitched, this, &PlayPresenter::showGame);
    connect(session, &Session::won, this, [this] {
        showHeldStep();
        m_page.showWin();
    });
    connect(session, &Session::undone, this, [this](const Step& step) {
        m_heldStep.reset();
        dropWarning();
        m_page.showUndo(step);
        m_parts.window.say(tr("Undone."));
    });
    connect(session, &Session::blocked, this, [this](Direction direction) {
        showHeldStep();
        m_page.view().showBlocked(direction);
        m_parts.window.say(tr("Blocked."));
    });
}

void PlayPresenter::connectCoach()
{
    Advisor* advisor = &m_parts.advisor;
    m_parts.on(Command::Hint, this, [this] {
        if (!m_page.toggleComparison())
            m_parts.advisor.requestHint();
    });
    m_parts.on(Command::Autoplay, this, [advisor] { advisor->setAutoplaying(!advisor->isAutoplaying()); });
    connect(advisor, &Advisor::hinted, this, [this](const coach::Advice& advice) {
        m_parts.window.hideMessageWithin({}); // It would cover the arrow for Down.
        m_page.showHint(advice);
    });
    connect(advisor, &Advisor::hintRefined, &m_page, &ui::PlayPage::refineHint);
    connect(&advisor->solve(), &BackgroundSolve::progressChanged, this, &PlayPresenter::showSolveProgress);
    connect(advisor, &Advisor::autoplayingChanged, &m_page.bar(), &ui::PlayBar::setAutoplaying);
    connect(advisor, &Advisor::blundered, this, &PlayPresenter::warnOfBlunder);
    connect(advisor, &Advisor::weightsFailed, this, [this](coach::WeightsState state, Size size) {
        const QString text =
            state == coach::WeightsState::Missing
                ? tr("The coach's weights for %1 are missing, so its advice is weaker. Reinstalling restores them.")
                : tr("The coach's weights for %1 are damaged, so its advice is weaker. Reinstalling restores them.");
        m_parts.window.showError(text.arg(ui::Words::size(size)));
    });
    connect(advisor, &Advisor::failed, this, [this](const Failure& failure) {
        m_warningShown = false; // Or the next move would take this message away unread.
        m_parts.window.showError(failure.outOfMemory
                                     ? tr("The coach ran out of memory. You can play on.")
                                     : tr("The coach could not finish: %1. You can play on.").arg(failure.cause));
    });

    const auto followPreferences = [this] {
        m_parts.advisor.setAutoplayPace(m_parts.settings.preferences().autoplayPace());
        m_parts.advisor.setWarnsOfBlunders(m_parts.settings.preferences().warnOfBlunders);
    };
    followPreferences();
    connect(&m_parts.settings, &ui::Settings::changed, this, followPreferences);
}

void PlayPresenter::onStepped(const Step& step, Session::Mover mover)
{
    dropWarning();
    m_parts.window.hideMessageWithin(std::chrono::seconds(2));
    m_heldStep = step;
    if (mover == Session::Mover::Player || m_parts.settings.preferences().autoplayPace() > Duration())
        showHeldStep();
    else if (!m_nextFrame.isActive())
        m_nextFrame.start();

    const Game& game = m_parts.session.game();
    if (mover == Session::Mover::Player && ui::Announcer::isHeard())
        m_parts.window.say(ui::BoardSpeech::step(step, game.score()));
    if (std::exchange(m_firstRun, false))
        m_parts.library.setSettings({{hasPlayedName, "yes"}});
    if (game.setup().day && game.moveCount() == 1)
        m_dailyStreak = m_parts.dailyStreak();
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
    const Game& game = m_parts.session.game();
    m_heldStep.reset();
    dropWarning();
    m_dailyStreak = game.setup().day ? m_parts.dailyStreak() : 0;
    m_page.showGame(game.board(), game.rules());
    if (m_page.isVisible() && ui::Announcer::isHeard())
        m_parts.window.say(ui::BoardSpeech::wholeBoard(game.board()));
}

void PlayPresenter::showStatus()
{
    const Session& session = m_parts.session;
    const Game& game = session.game();
    ui::PlayStatus status{session.current()->summary(), session.bests(), m_dailyStreak, m_firstRun};
    status.game.facts.timePlayed = session.timePlayed();
    m_page.showStatus(status);

    const auto enable = [this](Command command, bool on) { m_parts.window.action(command)->setEnabled(on); };
    enable(Command::Undo, game.canUndo());
    enable(Command::Redo, game.canRedo());
    enable(Command::Hint, m_parts.advisor.canHelp());
    enable(Command::Autoplay, m_parts.advisor.canHelp());
    enable(Command::Review, game.moveCount() > 0);
    enable(Command::PreviousGame, session.previous().has_value());

    constexpr Duration second = std::chrono::seconds(1);
    if (m_parts.settings.preferences().showClock && session.isClockRunning())
        m_clockTick.start(second - status.game.facts.timePlayed % second);
}

void PlayPresenter::showSolveProgress()
{
    m_page.showSolveProgress(m_parts.advisor.solve().progressFor(m_parts.session.game().rules()));
}

void PlayPresenter::warnOfBlunder(const coach::Verdict& verdict, bool exact)
{
    const Game& game = m_parts.session.game();
    const Board before = game.positionAt(game.moveCount() - 1).board;
    const QString reason = ui::CoachWords::reason(game.rules(), before, verdict.played, verdict.best);
    const QString cost = ui::CoachWords::cost(verdict, ui::certaintyOf(exact, verdict.rough));
    // In a narrow window both sentences would cover tiles.
    const bool hasRoom = m_parts.window.width() > 420;
    m_parts.window.showMessage(
        {hasRoom ? reason + ' ' + cost : cost, {{infoOf(Command::Undo).label(), [this] { m_parts.session.undo(); }}}});
    m_warningShown = true;
}

void PlayPresenter::dropWarning()
{
    if (std::exchange(m_warningShown, false))
        m_parts.window.hideMessage();
}

} // namespace twenty48::app
