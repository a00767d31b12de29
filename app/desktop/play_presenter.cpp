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
      m_feats(games.leaderboard()),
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
    m_landing.setSingleShot(true);
    m_landing.setTimerType(Qt::PreciseTimer);
    m_landing.callOnTimeout(this, &PlayPresenter::land);

    connect(&settings, &ui::Settings::changed, this, &PlayPresenter::showStatus);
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
        m_page.showWinningStep();
        celebrateOnLanding({ui::Celebration::Kind::Win, m_session.game().rules().goal});
    });
    connect(&m_session, &Session::undone, this, [this](const Step& step) {
        m_heldStep.reset();
        m_celebrations.clear();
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
    const Game& game = m_session.game();
    m_heldStep = step;
    if (mover == Session::Mover::Player || game.isOver() || m_settings.preferences().autoplayPace() > Duration())
        showHeldStep();
    else if (!m_nextFrame.isActive())
        m_nextFrame.start();
    if (const FeatWatch::Feats feats = m_feats.after(step, m_session.current(), m_session.bests());
        mover == Session::Mover::Player)
        showFeats(feats);
    if (game.isOver())
        m_landing.start(m_page.view().landingTime());

    if (mover == Session::Mover::Player && ui::Announcer::isHeard())
        m_announcer.say(ui::BoardSpeech::step(step, game.score()));
    if (std::exchange(m_firstRun, false))
        m_remembered.set({{hasPlayedName, "yes"}});
    if (game.moveCount() == 1 && game.setup().day == today())
        m_dailyStreak = dailyStreak(m_games.dailies(), today());
}

void PlayPresenter::showFeats(const FeatWatch::Feats& feats)
{
    if (feats.newBest)
        celebrateOnLanding({ui::Celebration::Kind::NewBest});
    if (const std::optional<Merge> merge = feats.firstTile) {
        m_page.view().celebrate(merge->at, merge->tile);
        celebrateOnLanding({ui::Celebration::Kind::FirstTile, merge->tile});
    }
}

void PlayPresenter::celebrateOnLanding(const ui::Celebration& celebration)
{
    m_celebrations.push_back(celebration);
    m_landing.start(m_page.view().landingTime());
}

void PlayPresenter::land()
{
    for (const ui::Celebration& celebration : std::exchange(m_celebrations, {})) {
        m_page.celebrate(celebration);
        emit celebrated(celebration);
    }
    if (m_session.game().isOver())
        emit ended();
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
    m_celebrations.clear();
    m_landing.stop();
    m_fastest.reset();
    m_feats.begin(m_session.current());
    m_dailyStreak = game.setup().day == today() ? dailyStreak(m_games.dailies(), today()) : 0;
    m_page.showGame(game.board(), game.rules());
    if (m_page.isVisible() && ui::Announcer::isHeard())
        m_announcer.say(ui::BoardSpeech::wholeBoard(game.board()));
}

void PlayPresenter::showStatus()
{
    const Game& game = m_session.game();
    ui::PlayStatus status{m_session.current().summary(), m_session.bests(), m_dailyStreak, m_firstRun};
    status.game.facts.timePlayed = m_session.timePlayed();
    if (m_settings.preferences().showClock && status.game.ranked && status.game.origin == Origin::Dealt)
        status.splits = splits();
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

std::vector<ui::Split> PlayPresenter::splits()
{
    const StoredGame& stored = m_session.current();
    const Game& game = stored.game;
    if (!m_fastest)
        m_fastest = m_games.leaderboard().tileRecords(game.rules(), stored.id).fastest;
    const auto bestFor = [this](Tile tile) {
        const auto record = std::ranges::find(*m_fastest, tile, &Milestone::tile);
        return record != m_fastest->end() ? std::optional(record->time) : std::nullopt;
    };

    using Status = ui::Split::Status;
    constexpr Tile first = Tile::fromRank(3); // A 4 may be dealt.
    std::vector<ui::Split> rows;
    for (std::size_t index = 0; index < stored.milestones.reached.size(); ++index) {
        if (const Milestone& reached = stored.milestones.reached[index]; reached.tile >= first)
            rows.push_back({reached.tile, reached.time, bestFor(reached.tile),
                            stored.milestones.timeCounts(index) ? Status::Counts : Status::Paused});
    }
    if (rows.empty() || !game.isOver()) {
        const Tile next = std::max(first, game.facts().peakTile.doubled());
        const Status status = !stored.logsMilestones()     ? Status::Helped
                              : m_session.hasClockPaused() ? Status::Paused
                                                           : Status::Counts;
        rows.push_back({next, {}, bestFor(next), status});
    }
    return rows;
}

} // namespace twenty48::app
