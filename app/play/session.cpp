#include "app/play/session.h"

#include "app/common/today.h"
#include "engine/move.h"

namespace twenty48::app {
namespace {

PlayClock::Instant instant()
{
    return std::chrono::steady_clock::now();
}

std::unique_ptr<StoredGame> storedFrom(Game game)
{
    return std::make_unique<StoredGame>(Record{std::move(game)});
}

Setup freshSetup(const Rules& rules, bool strict)
{
    Setup setup = Setup::dealt(rules, randomSeed());
    setup.strict = strict;
    return setup;
}

std::unique_ptr<StoredGame> resumedOrDealt(GameStore& games)
{
    std::unique_ptr<StoredGame> stored = games.loadCurrent();
    if (stored && !stored->deleted)
        return stored;
    stored = storedFrom(Game(freshSetup({}, false)));
    // Otherwise the player's game may only be out of sight, and this one must not take its place.
    if (games.isWritable())
        games.makeCurrent(*stored, games.previous());
    return stored;
}

} // namespace

Session::Session(GameStore& games)
    : m_games(games),
      m_current(resumedOrDealt(games)),
      m_previous(games.previous()),
      m_bests(games.bests(game().rules())),
      m_clock(m_current->begun, game().rules())
{
    m_nextTick.setSingleShot(true);
    m_nextTick.setTimerType(Qt::PreciseTimer);
    m_nextTick.callOnTimeout(this, &Session::tick);
    connect(&games, &GameStore::reloaded, this, &Session::reload);
}

Session::~Session()
{
    disconnect();
    noteAway();
}

Duration Session::timePlayed() const
{
    return game().facts().timePlayed + m_clock.uncollected(instant());
}

bool Session::isClockRunning() const
{
    return m_clock.isRunning(instant());
}

bool Session::hasClockPaused() const
{
    return m_clock.hasPaused(instant());
}

void Session::play(Direction direction, Mover mover)
{
    Game& played = m_current->game;
    if (played.isOver())
        return;
    if (isPaused())
        return goOn();
    collectTime();
    if (played.isOutOfTime())
        return tick();
    if (!canMove(played.board(), direction)) {
        emit blocked(direction);
        return;
    }
    if (!played.canRedo() || played.turns()[played.moveCount()].direction != direction) {
        keepUndoneLine();
        std::erase_if(m_current->bookmarks, [&](std::size_t move) { return move > played.moveCount(); });
    }
    if (mover == Mover::Coach)
        played.noteAutoplay();
    const Tile peakBefore = played.facts().peakTile;
    const Step step = played.play(direction).value();
    noteMilestone(peakBefore);
    commitMove();

    emit stepped(step, mover);
    if (peakBefore < played.rules().goal && played.isWon())
        emit won();
    emit changed();
}

void Session::undo()
{
    const bool leavesResult = m_current->ranked && game().isOver() && game().canUndo();
    if (leavesResult)
        branch(game(), game().moveCount());
    collectTime();
    if (const std::optional<Step> step = m_current->game.undo()) {
        commitMove();
        emit undone(*step);
        emit changed();
    }
    if (leavesResult)
        emit resultStood();
}

void Session::redo()
{
    if (game().canRedo())
        play(game().turns()[game().moveCount()].direction);
}

void Session::keepUndoneLine()
{
    if (game().turns().size() - game().moveCount() < longLine)
        return;
    const std::shared_ptr<StoredGame> line = storedFrom(game().branchAt(game().turns().size(), game().setup().seed));
    line->begun = true;
    line->bookmarks = m_current->bookmarks;
    m_games.save(line);
}

void Session::noteMilestone(Tile peakBefore)
{
    const Facts& facts = game().facts();
    if (facts.peakTile > peakBefore && m_current->logsMilestones())
        m_current->milestones.add({facts.peakTile, game().moveCount(), facts.timePlayed}, hasClockPaused());
}

void Session::collectTime()
{
    m_current->game.addTime(m_clock.collect(instant()));
}

void Session::commitMove()
{
    if (!m_current->begun) {
        const Timestamp opened = std::exchange(m_current->startedAt, now());
        if (const auto day = game().setup().day; day && isOnTime(*day, opened, now()))
            m_current->onTimeIn = zoneAt(now());
    }
    m_current->begun = true;
    m_current->playedAt = now();
    m_current->recency = m_games.nextRecency();
    commit();
    // A game's assisted score stops counting while the game is the coach's.
    const GameSummary summary = m_current->summary();
    if (std::exchange(m_isCoachs, summary.isCoachs()) != summary.isCoachs())
        m_bests = m_games.bests(game().rules());
    else if (summary.ranked)
        m_bests.include(summary);

    runClock();
}

void Session::runClock()
{
    m_clock.noteActivity(instant());
    if (game().isOver()) {
        m_clock.stop();
        m_games.backUpSoon();
    } else if (game().rules().timeLimit) {
        constexpr Duration second = std::chrono::seconds(1);
        m_nextTick.start(second - game().facts().timePlayed % second);
    }
}

void Session::commit()
{
    if (m_isChosen)
        m_games.save(m_current);
    else
        choose();
}

void Session::choose()
{
    m_isChosen = true;
    m_games.makeCurrent(m_current, m_previous);
}

void Session::refreshBests()
{
    m_bests = m_games.bests(game().rules());
    emit changed();
}

void Session::noteHint()
{
    m_current->game.noteHint();
    commit();
    emit changed();
}

void Session::noteAnalysis(const StoredGame& stored)
{
    if (hasStandingToLose(stored))
        amend(stored.id, [](StoredGame& same) { same.game.noteHint(); });
}

void Session::noteAway()
{
    const bool unsaved = m_clock.uncollected(instant()) > Duration();
    collectTime();
    m_clock.stop();
    m_nextTick.stop();
    if (unsaved)
        commit();
    emit changed();
}

void Session::goOn()
{
    if (!isPaused())
        return;
    runClock();
    emit changed();
}

/// The time is saved too, so that a kill gives none back.
void Session::tick()
{
    if (!isClockRunning())
        return;
    collectTime();
    commit();
    runClock();
    emit ticked(std::chrono::ceil<std::chrono::seconds>(game().timeLeft().value_or(Duration())));
    emit changed();
}

void Session::newGame()
{
    start(freshSetup(game().rules(), game().setup().strict));
}

void Session::start(const Setup& setup)
{
    for (const GameSummary& daily : setup.day ? m_games.dailies() : std::vector<GameSummary>()) {
        if (daily.ranked && daily.day == setup.day && daily.rules == setup.rules)
            return resume(daily.id);
    }
    switchTo(storedFrom(Game(setup)));
}

void Session::continueOrStart(const Rules& rules, bool strict)
{
    if (std::unique_ptr<StoredGame> stored = m_games.inProgress(rules, strict))
        switchTo(std::move(stored));
    else
        start(freshSetup(rules, strict));
}

void Session::branch(const Game& original, std::size_t moves)
{
    // With the seed of a game that is still going, practice would show the player its coming tiles.
    switchTo(storedFrom(original.branchAt(moves, original.isOver() ? original.setup().seed : randomSeed())));
}

void Session::resume(GameId id)
{
    if (std::unique_ptr<StoredGame> stored = m_games.load(id); stored && !stored->deleted)
        switchTo(std::move(stored));
}

void Session::open(Record record, Owner owner)
{
    std::unique_ptr<StoredGame> stored = m_games.twinOf(record.game);
    if (!stored) {
        stored = std::make_unique<StoredGame>(std::move(record));
        stored->ranked = false;
        stored->begun = !stored->game.turns().empty() || stored->game.score() > Score();
    }
    stored->ranked = stored->ranked || owner == Owner::Player;
    if (stored->id == m_current->id)
        amend(stored->id, [&](StoredGame& same) { same.ranked = stored->ranked; });
    else
        switchTo(std::move(stored));
}

void Session::addScores(std::span<const formats::ForeignScore> scores)
{
    m_games.addForeignScores(scores);
    refreshBests();
}

void Session::switchTo(std::unique_ptr<StoredGame> stored)
{
    if (stored->id == m_current->id)
        return;
    noteAway();
    const bool leavesPlayedGame = m_current->begun;
    if (leavesPlayedGame)
        m_previous = m_current->deleted ? std::nullopt : std::optional(m_current->id);
    if (m_previous == stored->id)
        m_previous.reset();

    m_current = std::move(stored);
    m_clock = PlayClock(m_current->begun, game().rules());
    m_isCoachs = false;
    const bool isRepeat = m_current->ranked && !m_current->begun && m_games.hasSeenTilesOf(*m_current);
    if (isRepeat)
        m_current->game.noteRepeatedSeed();
    // Opening a game makes it the one in progress under its rules.
    if (!game().isOver()) {
        m_current->playedAt = now();
        m_current->recency = m_games.nextRecency();
    }
    choose();
    if (leavesPlayedGame)
        m_games.backUpSoon();

    m_bests = m_games.bests(game().rules());
    emit gameSwitched();
    emit changed();
    if (isRepeat)
        emit seedRepeated();
}

bool Session::amend(GameId id, const std::function<void(StoredGame&)>& change)
{
    if (id == m_current->id) {
        change(*m_current);
        commit();
    } else if (const std::shared_ptr<StoredGame> stored = m_games.load(id)) {
        change(*stored);
        m_games.save(stored);
    } else {
        return false;
    }
    refreshBests();
    return true;
}

void Session::setBookmarks(GameId id, const std::set<std::size_t>& bookmarks)
{
    amend(id, [&](StoredGame& stored) { stored.bookmarks = bookmarks; });
}

void Session::remove(GameId id)
{
    if (!amend(id, [](StoredGame& stored) { stored.deleted = true; }))
        return;
    m_deleted.push_back(id);
    if (id == m_current->id) {
        newGame();
    } else if (id == m_previous) {
        m_previous.reset();
        m_games.makeCurrent(m_current, m_previous);
        emit changed();
    }
}

void Session::undelete()
{
    if (!m_deleted.empty() && amend(m_deleted.back(), [](StoredGame& stored) { stored.deleted = false; }))
        m_deleted.pop_back();
}

void Session::reload()
{
    std::unique_ptr<StoredGame> stored = m_isChosen ? m_games.load(m_current->id) : m_games.loadCurrent();
    bool looksTheSame = true;
    // While the store is failing, it may show an older copy of a game.
    if (stored && !stored->deleted && (m_games.isWritable() || stored->id != m_current->id)) {
        looksTheSame = stored->id == m_current->id && stored->game.board() == game().board();
        if (!looksTheSame)
            m_clock = PlayClock(stored->begun, stored->game.rules());
        m_current = std::move(stored);
        m_previous = m_games.previous();
    } else if (m_games.isWritable()) {
        m_games.makeCurrent(m_current, m_previous);
    }
    if (!looksTheSame)
        emit gameSwitched();
    refreshBests();
}

} // namespace twenty48::app
