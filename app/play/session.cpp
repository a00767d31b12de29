#include "app/play/session.h"

#include "engine/move.h"

namespace twenty48::app {
namespace {

constexpr QLatin1String previousGameName("previous-game");

PlayClock::Instant instant()
{
    return std::chrono::steady_clock::now();
}

SharedGame storedFrom(Game game)
{
    return std::make_shared<StoredGame>(Record{std::move(game)});
}

Setup freshSetup(const Rules& rules, bool strict)
{
    Setup setup = Setup::dealt(rules, randomSeed());
    setup.strict = strict;
    return setup;
}

} // namespace

Session::Session(Library& library) : m_library(library), m_current(library.loadCurrent())
{
    if (!m_current || m_current->deleted) {
        m_current = storedFrom(Game(freshSetup({}, false)));
        library.makeCurrent(m_current);
    }
    if (const qint64 previous = library.settings().value(previousGameName).toLongLong(); previous != 0)
        m_previous = GameId{previous};
    refreshBests();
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

void Session::play(Direction direction, Mover mover)
{
    Game& played = m_current->game;
    if (!canMove(played.board(), direction)) {
        emit blocked(direction);
        return;
    }
    if (!played.canRedo() || played.turns()[played.moveCount()].direction != direction) {
        keepUndoneLine();
        std::erase_if(m_current->bookmarks, [&](std::size_t move) { return move > played.moveCount(); });
        m_current->savedTurns = std::min(m_current->savedTurns, std::optional(played.moveCount()));
    }
    if (mover == Mover::Coach)
        played.noteAutoplay();
    collectTime();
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
    collectTime();
    if (const std::optional<Step> step = m_current->game.undo()) {
        commitMove();
        emit undone(*step);
        emit changed();
    }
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
    const SharedGame line = storedFrom(game().branchAt(game().turns().size(), game().setup().seed));
    line->touched = true;
    line->bookmarks = m_current->bookmarks;
    m_library.save(line);
}

void Session::noteMilestone(Tile peakBefore)
{
    const Facts& facts = game().facts();
    if (facts.peakTile > peakBefore && !facts.assisted() && game().setup().origin == Origin::Dealt)
        m_current->milestones.push_back({facts.peakTile, game().moveCount(), facts.timePlayed});
}

void Session::collectTime()
{
    m_current->game.addTime(m_clock.collect(instant()));
}

void Session::commitMove()
{
    if (!m_current->touched)
        m_current->startedAt = now();
    m_current->touched = true;
    m_current->playedAt = now();
    m_current->accuracy.reset();
    if (m_current->ranked)
        m_bests.include(game().facts());
    m_library.save(m_current);

    m_clock.noteActivity(instant());
    if (game().isOver()) {
        m_clock.stop();
        m_library.backUpSoon();
    }
}

void Session::noteHint()
{
    m_current->game.noteHint();
    m_library.save(m_current);
    emit changed();
}

void Session::noteAway()
{
    const bool unsaved = m_clock.uncollected(instant()) > Duration();
    collectTime();
    m_clock.stop();
    if (unsaved)
        m_library.save(m_current);
    emit changed();
}

void Session::newGame()
{
    start(freshSetup(game().rules(), game().setup().strict));
}

void Session::start(const Setup& setup)
{
    for (const GameSummary& daily : setup.day ? m_library.dailyGames() : std::vector<GameSummary>()) {
        if (daily.ranked && daily.day == setup.day && daily.rules == setup.rules)
            return resume(daily.id);
    }
    switchTo(storedFrom(Game(setup)));
}

void Session::continueOrStart(const Rules& rules, bool strict)
{
    if (const SharedGame stored = m_library.inProgress(rules, strict))
        switchTo(stored);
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
    if (const SharedGame stored = m_library.load(id); stored && !stored->deleted)
        switchTo(stored);
}

void Session::switchTo(const SharedGame& stored)
{
    if (stored == m_current)
        return;
    noteAway();
    if (m_current->touched) {
        m_previous = m_current->deleted ? std::nullopt : std::optional(m_current->id);
        m_library.backUpSoon();
    }
    if (m_previous == stored->id)
        m_previous.reset();
    // Opening a game makes it the one in progress under its rules.
    if (!stored->game.isOver())
        stored->playedAt = now();
    m_library.makeCurrent(stored);
    rememberPrevious();
    m_current = stored;
    m_bests = m_library.bests(game().rules());
    emit gameSwitched();
    emit changed();
}

void Session::setDeleted(GameId id, bool deleted)
{
    const SharedGame stored = m_library.load(id);
    if (!stored)
        return;
    stored->deleted = deleted;
    m_library.save(stored);
    if (deleted && m_previous == id)
        m_previous.reset();
    rememberPrevious();
    if (deleted && stored == m_current)
        newGame();
}

void Session::rememberPrevious()
{
    m_library.setSettings({{previousGameName, QString::number(static_cast<qint64>(m_previous.value_or(GameId{})))}});
}

void Session::refreshBests()
{
    m_bests = m_library.bests(game().rules());
    emit changed();
}

} // namespace twenty48::app
