#include "app/desktop/play_controller.h"

#include "ui/board/accessible_board.h"
#include "ui/review/coach_words.h"
#include "ui/review/move_note.h"
#include "ui/words.h"

namespace twenty48::app {
namespace {

constexpr QLatin1String hasPlayedName("has-played");

} // namespace

PlayController::PlayController(const Services& app, ui::PlayPage& page, ui::Announcer& announcer)
    : m_app(app),
      m_page(page),
      m_announcer(announcer),
      m_achievements(app.library.games.leaderboard()),
      m_firstRun(!app.library.settings.values().contains(hasPlayedName))
{
    m_nextFrame.callOnTimeout(this, [this] {
        showHeldStep();
        showStatus();
    });

    connect(&app.settings, &ui::Settings::changed, this, &PlayController::applyPreferences);
    connect(&page.view(), &ui::BoardView::moveRequested, this, [this](Direction direction) {
        // A scroll reaches a window in the background too, where nothing would stop the clock again.
        if (!m_app.session.game().rules().timeLimit || m_page.isActiveWindow())
            m_app.session.play(direction);
    });
    connect(&page, &ui::PlayPage::goOnRequested, &app.session, &Session::goOn);
    app.actions.on(ui::Command::Undo, this, [this] { giveHelp(ui::Command::Undo, [this] { m_app.session.undo(); }); });
    app.actions.on(ui::Command::Redo, this, [this] { m_app.session.redo(); });
    page.hints().setExplainsMoves(m_firstRun);
    followSession();
    followAdvisor();
    showGame();
    applyPreferences();
}

void PlayController::followSession()
{
    connect(&m_app.session, &Session::stepped, this, &PlayController::onStepped);
    connect(&m_app.session, &Session::changed, this, [this] {
        if (!m_heldStep)
            showStatus();
    });
    connect(&m_app.session, &Session::gameSwitched, this, &PlayController::showGame);
    connect(&m_app.session, &Session::won, this, [this] {
        showHeldStep();
        m_page.showWinningStep();
        celebrateOnLanding({ui::Celebration::Kind::Win, m_app.session.game().rules().goal});
        if (!m_app.advisor.isAutoplaying())
            emit won();
    });
    connect(&m_app.session, &Session::undone, this, [this](const Step& step) {
        m_heldStep.reset();
        m_celebrations.clear();
        m_app.messages.withdraw(std::exchange(m_messageOnThisMove, {}));
        m_page.bar().setAutoplay(ui::PlayBar::Autoplay::Off);
        m_page.showUndo(step);
        m_announcer.say(tr("Undone."));
    });
    connect(&m_app.session, &Session::ticked, this, [this](std::chrono::seconds left) {
        if (left.count() == 0) {
            emit ended();
        } else if (left <= ui::PlayHeader::lastSeconds) {
            m_page.countDown(left);
            emit countedDown();
        }
    });
    connect(&m_app.session, &Session::blocked, this, [this](Direction direction) {
        showHeldStep();
        m_page.view().showBlocked(direction);
        m_announcer.say(tr("Blocked."));
    });
}

void PlayController::onStepped(const Step& step, Session::Mover mover)
{
    m_app.messages.withdraw(std::exchange(m_messageOnThisMove, {}));
    m_app.messages.hideWithin(std::chrono::seconds(2));
    const Game& game = m_app.session.game();
    m_heldStep = step;
    if (mover == Session::Mover::Player || game.isOver() || m_app.settings.preferences().autoplayPace() > Duration())
        showHeldStep();
    else if (!m_nextFrame.isActive())
        m_nextFrame.start();
    if (const Achievements achieved = m_achievements.after(step, m_app.session.current(), m_app.session.bests());
        mover == Session::Mover::Player)
        celebrate(achieved);
    if (game.isOver())
        m_landing.start(m_page.view().landingTime());

    if (mover == Session::Mover::Player && ui::Announcer::isHeard())
        m_announcer.say(ui::BoardSpeech::step(step, game.score()));
    if (std::exchange(m_firstRun, false)) {
        m_page.hints().setExplainsMoves(false);
        m_app.library.settings.set({{hasPlayedName, "yes"}});
    }
    if (mover == Session::Mover::Player)
        m_page.bar().setAutoplay(ui::PlayBar::Autoplay::Off);
    if (game.moveCount() == 1 || (mover == Session::Mover::Coach && m_app.session.current().summary().isCoachs()))
        m_dailyStreak = m_app.streakAt(m_app.session.current().summary());
}

void PlayController::celebrate(const Achievements& achieved)
{
    if (achieved.newBest)
        celebrateOnLanding({ui::Celebration::Kind::NewBest});
    if (const std::optional<Merge> merge = achieved.firstTile) {
        m_page.view().celebrate(merge->at, merge->tile);
        if (merge->tile != m_app.session.game().rules().goal) // The win's card says it.
            celebrateOnLanding({ui::Celebration::Kind::FirstTile, merge->tile});
    }
}

void PlayController::celebrateOnLanding(const ui::Celebration& celebration)
{
    m_celebrations.push_back(celebration);
    m_landing.start(m_page.view().landingTime());
}

void PlayController::land()
{
    for (const ui::Celebration& celebration : std::exchange(m_celebrations, {})) {
        m_page.celebrate(celebration);
        emit celebrated(celebration);
    }
    if (m_app.session.game().isOver())
        emit ended();
}

void PlayController::showHeldStep()
{
    if (const std::optional<Step> step = std::exchange(m_heldStep, std::nullopt))
        m_page.showStep(*step);
}

void PlayController::showGame()
{
    const Game& game = m_app.session.game();
    m_heldStep.reset();
    m_celebrations.clear();
    m_landing.stop();
    m_fastest.reset();
    m_achievements.begin(m_app.session.current());
    m_dailyStreak = m_app.streakAt(m_app.session.current().summary());
    m_page.bar().setAutoplay(ui::PlayBar::Autoplay::Off);
    m_page.showGame(game.board(), game.rules());
    if (m_page.isVisible() && ui::Announcer::isHeard() && !m_app.session.isPaused())
        m_announcer.say(ui::BoardSpeech::wholeBoard(game.board()));
}

void PlayController::showStatus()
{
    const Game& game = m_app.session.game();
    ui::PlayStatus status{m_app.session.current().summary(), {}, m_dailyStreak};
    if (const Bests& bests = m_app.session.bests(); status.game.isPlayers())
        status.best = game.facts().assisted() ? std::max(bests.unaided, bests.assisted) : bests.unaided;
    status.isPaused = m_app.session.isPaused();
    status.game.facts.timePlayed = m_app.session.timePlayed();
    if (m_app.settings.preferences().showClock && status.game.ranked && status.game.origin == Origin::Dealt)
        status.splits = splits();
    m_page.showStatus(status);

    const auto enable = [this](ui::Command command, bool on) { m_app.actions[command]->setEnabled(on); };
    enable(ui::Command::Undo, game.canUndo());
    enable(ui::Command::Redo, game.canRedo());
    enable(ui::Command::Hint, m_app.advisor.canHelp());
    enable(ui::Command::Autoplay, m_app.advisor.canHelp());
    enable(ui::Command::Review, game.moveCount() > 0);
    for (const ui::Command showsBoard : {ui::Command::CopyBoard, ui::Command::CopyResult, ui::Command::CopyPicture,
                                         ui::Command::SavePicture, ui::Command::Save})
        enable(showsBoard, !status.isPaused);
    enable(ui::Command::CopyGame, !status.isPaused && Race::canShareTiles(game));
    enable(ui::Command::PreviousGame, m_app.session.previous().has_value());

    constexpr Duration second = std::chrono::seconds(1);
    if (m_app.settings.preferences().showClock && m_app.session.isClockRunning())
        m_clockTick.start(second - status.game.facts.timePlayed % second);
}

std::vector<ui::Split> PlayController::splits()
{
    const StoredGame& stored = m_app.session.current();
    const Game& game = stored.game;
    if (!m_fastest)
        m_fastest = m_app.library.games.leaderboard().tileRecords(game.rules(), stored.id).fastest;
    const auto bestFor = [this](Tile tile) {
        const auto record = std::ranges::find(*m_fastest, tile, &Milestone::tile);
        return record != m_fastest->end() ? std::optional(record->time) : std::nullopt;
    };

    using Timing = ui::Split::Status;
    constexpr Tile first = Tile::fromRank(3); // A 4 may be dealt.
    std::vector<ui::Split> rows;
    for (std::size_t index = 0; index < stored.milestones.reached.size(); ++index) {
        if (const Milestone& reached = stored.milestones.reached[index]; reached.tile >= first)
            rows.push_back({reached.tile, reached.time, bestFor(reached.tile),
                            stored.milestones.timeCounts(index) ? Timing::Counts : Timing::Paused});
    }
    if (rows.empty() || !game.isOver()) {
        const Tile next = std::max(first, game.facts().peakTile.doubled());
        const Timing status = !stored.logsMilestones()         ? Timing::Helped
                              : m_app.session.hasClockPaused() ? Timing::Paused
                                                               : Timing::Counts;
        rows.push_back({next, {}, bestFor(next), status});
    }
    return rows;
}

void PlayController::giveHelp(ui::Command help, const std::function<void()>& give)
{
    SettingsStore& settings = m_app.library.settings;
    if (!hasStandingToLose(m_app.session.current()) ||
        (settings.values().contains(helpExplainedName) && m_helpQuestionIsFresh.hasExpired()))
        return give();
    m_helpQuestionIsFresh.setRemainingTime(std::chrono::milliseconds(700));
    settings.set({{helpExplainedName, "yes"}});
    m_messageOnThisMove =
        m_app.messages.show({tr("With help, this game counts as assisted."), {{infoOf(help).label(), give}}});
}

void PlayController::followAdvisor()
{
    Advisor& advisor = m_app.advisor;
    m_app.actions.on(ui::Command::Hint, this, [this, &advisor] {
        if (!m_page.hints().toggleComparison())
            giveHelp(ui::Command::Hint, [&advisor] { advisor.requestHint(); });
    });
    m_app.actions.on(ui::Command::Autoplay, this, [this, &advisor] {
        giveHelp(ui::Command::Autoplay, [&advisor] { advisor.setAutoplaying(!advisor.isAutoplaying()); });
    });

    connect(&advisor, &Advisor::hinted, this, [this](const coach::Hint& hint) {
        m_app.messages.hideWithin({}); // They share a line.
        m_page.hints().showHint(hint, m_app.session.game().rules());
    });
    connect(&advisor, &Advisor::hintRefined, &m_page.hints(), &ui::HintDisplay::refineHint);
    connect(&advisor, &Advisor::autoplayingChanged, this, [this](bool on) {
        m_page.bar().setAutoplay(on ? ui::PlayBar::Autoplay::Playing : ui::PlayBar::Autoplay::Paused);
    });
    connect(&advisor, &Advisor::blundered, this, &PlayController::warnOfBlunder);
    connect(&advisor, &Advisor::weightsFailed, this, &PlayController::warnOfWeights);
    connect(&advisor.solve(), &BackgroundSolve::progressChanged, this, &PlayController::showSolveProgress);
    m_app.showFailuresOf(advisor);
    showSolveProgress();
}

void PlayController::applyPreferences()
{
    m_app.advisor.setAutoplayPace(m_app.settings.preferences().autoplayPace());
    m_app.advisor.setWarnsOfBlunders(m_app.settings.preferences().warnOfBlunders);
    showStatus();
}

void PlayController::showSolveProgress()
{
    m_page.hints().showSolveProgress(m_app.advisor.solve().progressFor(m_app.session.game().rules()));
}

void PlayController::warnOfBlunder(const coach::GradedMove& verdict)
{
    const Game& game = m_app.session.game();
    const Board before = game.positionAt(game.moveCount() - 1).board;
    const coach::Flaw flaw = coach::flawOf(game.rules(), before, verdict.played, verdict.best);
    m_page.hints().ringTiles(ui::marksAfter(game.stepAt(game.moveCount() - 1), flaw));
    m_messageOnThisMove = m_app.messages.show(
        {ui::CoachWords::sentence(ui::FlawWords::harm(flaw)) + ' ' + ui::FlawWords::merit({flaw}, verdict.best),
         {{infoOf(ui::Command::Undo).label(), [this] { m_app.actions[ui::Command::Undo]->trigger(); }}}});
}

void PlayController::warnOfWeights(coach::WeightsState state, Size size)
{
    const QString text =
        state == coach::WeightsState::Missing
            ? tr("The coach's weights for %1 are missing, so its advice is weaker. Reinstalling restores them.")
            : tr("The coach's weights for %1 are damaged, so its advice is weaker. Reinstalling restores them.");
    m_app.messages.showError(text.arg(ui::Words::size(size)));
}

} // namespace twenty48::app
