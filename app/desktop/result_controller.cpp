#include "app/desktop/result_controller.h"

#include "app/play/achievements.h"
#include "ui/review/report_words.h"

namespace twenty48::app {
namespace {

bool isSameEnd(const GameSummary& one, const GameSummary& other)
{
    return one.id == other.id && one.moves == other.moves && one.position == other.position;
}

} // namespace

ResultController::ResultController(const Services& app, ui::PlayPage& page, const RaceController& races)
    : m_app(app), m_page(page), m_races(races)
{
    connect(&app.session, &Session::gameSwitched, this, [this] {
        drop();
        remindOfGoal();
    });
    connect(&app.session, &Session::changed, this, &ResultController::follow);
    connect(&app.session, &Session::stepped, this, [this] {
        follow();
        askForReport();
    });
    // Other games may have been deleted meanwhile, and another page stops the review.
    connect(&page, &ui::Page::entered, this, &ResultController::refresh);
    connect(&races, &RaceController::rivalReady, this, &ResultController::refresh);
    connect(&app.backgroundReviews.queue(), &ReviewRenewer::reported, this, &ResultController::takeReport);
    connect(&app.backgroundReviews.queue(), &ReviewRenewer::failed, this, [this] { m_awaitsReport = false; });
    follow();
    QTimer::singleShot(100, this, &ResultController::remindOfGoal); // The first frame does not wait for it.
}

void ResultController::showWin()
{
    // Against the clock, a card would be in the way.
    if (const GameSummary game = m_app.session.current().summary();
        !game.over && !game.isCoachs() && !game.rules.timeLimit)
        m_page.showResult(resultOf(game));
}

void ResultController::remindOfGoal()
{
    const StoredGame& current = m_app.session.current();
    const std::optional<coach::Goal> goal = current.ranked ? m_app.progress(current.game.rules()).goal : std::nullopt;
    m_page.hints().setGoal(goal ? tr("Goal: %1").arg(ui::ReportWords::goal(*goal)) : QString());
}

void ResultController::follow()
{
    if (!m_app.session.game().isOver()) {
        drop();
    } else if (!m_result) {
        m_result = resultOf(m_app.session.current().summary());
        m_page.showResult(*m_result);
        m_askLater.start();
    }
}

void ResultController::refresh()
{
    if (!m_result || m_result->game.id != m_app.session.current().id)
        return;
    ui::GameResult updated = resultOf(m_result->game);
    updated.thisGame = m_result->thisGame;
    m_page.showResult(*(m_result = updated));
    m_askLater.start();
}

void ResultController::drop()
{
    if (std::exchange(m_awaitsReport, false))
        m_app.backgroundReviews.queue().stopSolving();
    m_result.reset();
}

ui::GameResult ResultController::resultOf(const GameSummary& game) const
{
    ui::GameResult result{.game = game, .race = m_races.result()};
    if (!game.isPlayers())
        return result;
    const Leaderboard leaderboard = m_app.library.games.leaderboard();
    result.toBeat = scoreToBeat(leaderboard.marksFor(game).bests, game.facts);
    const Leaderboard::Placing placing = leaderboard.placingOf(game);
    result.place = placing.place;
    result.among = placing.among;
    result.dailyStreak = m_app.streakAt(game);
    const Leaderboard::Tally before = leaderboard.tallyBefore(game);
    result.gamesBefore = before.games;
    result.winsBefore = before.wins;
    if (const auto earlier = m_app.recentHabits(game.rules, &game); !earlier.empty())
        result.lastGame = earlier.back().tally;
    return result;
}

void ResultController::askForReport()
{
    m_askLater.stop();
    if (!m_result || m_result->thisGame || !m_page.isVisible())
        return;
    m_awaitsReport = m_result->game.isPlayers() && m_app.backgroundReviews.queue().review(m_result->game);
}

void ResultController::takeReport(const GameSummary& game, const std::shared_ptr<const coach::Report>& report)
{
    if (!m_result || !m_awaitsReport || !isSameEnd(game, m_result->game))
        return remindOfGoal();
    m_awaitsReport = false;
    m_result->thisGame = report->tally;
    m_page.showResult(*m_result);
}

} // namespace twenty48::app
