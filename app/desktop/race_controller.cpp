#include "app/desktop/race_controller.h"

#include "engine/coach/rival_levels.h"

namespace twenty48::app {
namespace {

/// A note has one of three entries: a "level", whose game is played again from the seed; the id of the player's
/// "best"; or a friend's "record". That is in no table of games, where its tiles would count as seen.
constexpr QLatin1String rivalNoteKind("rival");

} // namespace

RaceController::RaceController(const Services& app, ui::PlayPage& page) : m_app(app), m_page(page)
{
    connect(&app.session, &Session::gameSwitched, this, &RaceController::findRival);
    connect(&app.session, &Session::changed, this, [this] {
        constexpr Duration afterFirstFrame(16); // The tiles do not wait for the rival.
        if (m_race && (!m_nextLook.isActive() || m_nextLook.remainingTimeAsDuration() > afterFirstFrame))
            m_nextLook.start(afterFirstFrame);
    });
    connect(&app.settings, &ui::Settings::changed, this, &RaceController::showRace);
    connect(&page.bar(), &ui::PlayBar::restartRequested, this, &RaceController::playAgain);
    connect(&page, &ui::PlayPage::nextLevelRequested, this, [this] {
        m_app.settings.set(&ui::Preferences::rival, levelAbove(m_rival));
        m_app.switcher.atTheBoard().newGame();
    });
    app.showFailuresOf(m_worker);
    findRival();
}

QJsonObject RaceController::noteFor(Rival rival) const
{
    if (const int level = levelNumberOf(rival); level > 0)
        return {{"level", level}};
    const GameSummary game = m_app.session.current().summary();
    const bool seeksBest = rival == Rival::Best && game.ranked;
    const std::optional<GameId> best = seeksBest ? m_app.library.games.leaderboard().bestBeside(game) : std::nullopt;
    return best ? QJsonObject{{"best", static_cast<qint64>(*best)}} : QJsonObject();
}

void RaceController::findRival()
{
    const NoteStore::Key key{m_app.session.current().id};
    meet(m_app.library.notes.find(rivalNoteKind, key.game)[key]);
    if (m_rival == Rival::None && m_app.session.game().moveCount() == 0)
        takeChosenRival();
}

void RaceController::takeChosenRival()
{
    const Rival usual = m_app.session.game().rules().timeLimit ? Rival::Best : Rival::None;
    if (m_rival != Rival::Friend)
        keep(noteFor(m_app.settings.preferences().rival.value_or(usual)));
}

void RaceController::raceFriend(const Game& theirs)
{
    const QJsonObject note{{"record", QString::fromStdString(formats::writeRecord({theirs}))}};
    m_app.switcher.start(Setup(theirs.setup()));
    keep(note);
    if (m_app.session.current().begun)
        m_app.messages.show({tr("This is your own game of that day.")});
}

void RaceController::keep(const QJsonObject& note)
{
    if (note.isEmpty() && m_rival == Rival::None)
        return;
    m_app.library.notes.put(rivalNoteKind, {m_app.session.current().id}, note);
    meet(note);
}

void RaceController::meet(const QJsonObject& note)
{
    m_worker.cancel();
    m_race.reset();
    m_rival = Rival::None;
    if (const int level = note["level"].toInt(); level >= 1 && level <= std::ssize(rivalLevels)) {
        m_rival = rivalLevels[level - 1];
        m_worker.start([this, &coach = m_app.coach, rival = m_rival, setup = m_app.session.game().setup()](
                           const std::stop_token& stop, const Worker::Report& report) {
            report([this, theirs = coach::playAsLevel(coach, rival, setup, stop)] { begin(theirs); });
        });
    } else if (note.contains("record")) {
        try {
            Record record = formats::readAnything(note["record"].toString().toStdString()).record.value();
            m_rival = Rival::Friend;
            begin(std::move(record.game));
        } catch (const std::exception&) {
            m_app.messages.showError(tr("Your friend's game cannot be read. Open their file to race it again."));
        }
    } else if (const auto best =
                   note.isEmpty() ? nullptr : m_app.library.games.load(GameId{note["best"].toInteger()})) {
        m_rival = Rival::Best;
        begin(std::move(best->game));
    }
    showRace();
}

void RaceController::begin(Game theirs)
{
    m_race.emplace(m_rival, std::move(theirs));
    showRace();
    emit rivalReady();
}

void RaceController::playAgain()
{
    const Rival rival = m_rival;
    if (m_race && rival == Rival::Friend)
        return raceFriend(m_race->theirs());
    m_app.switcher.atTheBoard().newGame();
    if (rival != Rival::None && rival != m_rival)
        keep(noteFor(rival));
}

std::optional<RaceResult> RaceController::result() const
{
    const Game& game = m_app.session.game();
    const bool isPlayers = !m_app.session.current().summary().isCoachs();
    return m_race && game.isOver() && isPlayers ? std::optional(m_race->resultOf(game)) : std::nullopt;
}

void RaceController::showRace()
{
    m_nextLook.stop();
    if (m_rival == Rival::None || m_app.settings.preferences().hideRival)
        return m_page.showRace({});
    const Game& game = m_app.session.game();
    ui::RaceStatus status{m_rival, game.score(), game.setup().start};
    if (m_race) {
        const Duration time = m_app.session.timePlayed();
        const std::size_t moves = m_race->movesBeside(game.moveCount(), time);
        status.theirs = m_race->theirs().positionAt(moves);
        status.hasEnded = moves == m_race->theirs().moveCount();
        constexpr Duration quickestToRead(100);
        if (const std::optional<Duration> next = m_race->timeOfMoveAfter(moves); next && m_app.session.isClockRunning())
            m_nextLook.start(std::max(*next - time, quickestToRead));
    }
    m_page.showRace(status);
}

} // namespace twenty48::app
