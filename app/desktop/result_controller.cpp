#include "app/desktop/result_controller.h"

#include "app/common/today.h"
#include "app/play/achievements.h"
#include "app/play/own_games.h"

namespace twenty48::app {
namespace {

bool isSameEnd(const GameSummary& one, const GameSummary& other)
{
    return one.id == other.id && one.moves == other.moves && one.position == other.position;
}

} // namespace

ResultController::ResultController(const Services& app, ui::PlayPage& page) : m_app(app), m_page(page)
{
    m_askLater.setSingleShot(true);
    m_askLater.setInterval(300);
    m_askLater.callOnTimeout(this, &ResultController::askForReport);

    connect(&app.session, &Session::gameSwitched, this, &ResultController::drop);
    connect(&app.session, &Session::changed, this, &ResultController::follow);
    connect(&app.session, &Session::stepped, this, [this] {
        follow();
        askForReport();
    });
    connect(&page, &ui::Page::entered, this, [this] {
        if (!m_result)
            return;
        // Other games may have been deleted meanwhile, and another page stops the review.
        ui::GameResult updated = resultOf(m_result->game);
        updated.report = m_result->report;
        updated.awaitsReport = m_result->awaitsReport;
        m_page.showResult(*(m_result = updated));
        m_askLater.start();
    });
    connect(&app.backgroundReviews.queue(), &ReviewRenewer::reported, this, &ResultController::takeReport);
    connect(&app.backgroundReviews.queue(), &ReviewRenewer::failed, this, [this] {
        if (m_result && std::exchange(m_result->awaitsReport, false))
            m_page.showResult(*m_result);
    });
    follow();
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

void ResultController::drop()
{
    if (m_result && m_result->awaitsReport)
        m_app.backgroundReviews.queue().stopSolving();
    m_result.reset();
}

ui::GameResult ResultController::resultOf(const GameSummary& game) const
{
    ui::GameResult result{.game = game, .isCoachsGame = !isOwnPlay(game, true)};
    if (!isOwnPlay(game, false))
        return result;
    const Leaderboard leaderboard = m_app.library.games.leaderboard();
    result.toBeat = scoreToBeat(leaderboard.marksFor(game).bests, game.facts);
    const Leaderboard::Placing placing = leaderboard.placingOf(game);
    result.place = placing.place;
    result.among = placing.among;
    if (game.day == today())
        result.dailyStreak = dailyStreak(m_app.library.games.dailies(), today());
    if (const auto before = habitsOfGameBefore(game, m_app.library.games, m_app.library.reviews.habits());
        before && before->isTelling())
        result.lastAccuracy = before->accuracy;
    return result;
}

void ResultController::askForReport()
{
    m_askLater.stop();
    if (!m_result || m_result->report || !m_page.isVisible())
        return;
    m_result->awaitsReport = m_app.backgroundReviews.queue().review(m_result->game);
    m_page.showResult(*m_result);
}

void ResultController::takeReport(const GameSummary& game, const std::shared_ptr<const coach::Report>& report)
{
    if (!m_result || !m_result->awaitsReport || !isSameEnd(game, m_result->game))
        return;
    m_result->awaitsReport = false;
    m_result->report = report;
    m_page.showResult(*m_result);
}

} // namespace twenty48::app
