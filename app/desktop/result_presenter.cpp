#include "app/desktop/result_presenter.h"

#include "app/common/today.h"
#include "app/play/feat_watch.h"
#include "app/play/own_games.h"

namespace twenty48::app {
namespace {

bool isSameEnd(const GameSummary& one, const GameSummary& other)
{
    return one.id == other.id && one.moves == other.moves && one.position == other.position;
}

} // namespace

ResultPresenter::ResultPresenter(Session& session, const GameStore& games, const HabitStore& habits,
                                 ReviewRenewer& renewer, ui::PlayPage& page)
    : m_session(session), m_games(games), m_habits(habits), m_renewer(renewer), m_page(page)
{
    m_askLater.setSingleShot(true);
    m_askLater.setInterval(300);
    m_askLater.callOnTimeout(this, &ResultPresenter::askForReport);

    connect(&session, &Session::gameSwitched, this, &ResultPresenter::drop);
    connect(&session, &Session::changed, this, &ResultPresenter::follow);
    connect(&session, &Session::stepped, this, [this] {
        follow();
        askForReport();
    });
    connect(&page, &ui::Page::entered, this, [this] {
        if (!m_result)
            return;
        // Other games may have been deleted meanwhile, and another page stops the review.
        ui::GameResult renewed = resultOf(m_result->game);
        renewed.report = m_result->report;
        renewed.awaitsReport = m_result->awaitsReport;
        m_page.showResult(*(m_result = renewed));
        m_askLater.start();
    });
    connect(&renewer, &ReviewRenewer::reported, this, &ResultPresenter::takeReport);
    connect(&renewer, &ReviewRenewer::failed, this, [this] {
        if (m_result && std::exchange(m_result->awaitsReport, false))
            m_page.showResult(*m_result);
    });
    follow();
}

void ResultPresenter::follow()
{
    if (!m_session.game().isOver()) {
        drop();
    } else if (!m_result) {
        m_result = resultOf(m_session.current().summary());
        m_page.showResult(*m_result);
        m_askLater.start();
    }
}

void ResultPresenter::drop()
{
    if (m_result && m_result->awaitsReport)
        m_renewer.stopSolving();
    m_result.reset();
}

ui::GameResult ResultPresenter::resultOf(const GameSummary& game) const
{
    ui::GameResult result{.game = game, .isCoachsGame = !isOwnPlay(game, true)};
    if (!isOwnPlay(game, false))
        return result;
    const Leaderboard leaderboard = m_games.leaderboard();
    result.toBeat = scoreToBeat(leaderboard.marksFor(game).bests, game.facts);
    const Leaderboard::Placing placing = leaderboard.placingOf(game);
    result.place = placing.place;
    result.among = placing.among;
    if (game.day == today())
        result.dailyStreak = dailyStreak(m_games.dailies(), today());
    if (const auto before = habitsOfGameBefore(game, m_games, m_habits); before && before->isTelling())
        result.lastAccuracy = before->accuracy;
    return result;
}

void ResultPresenter::askForReport()
{
    m_askLater.stop();
    // A report on a copy of a game that is still going would be help in it.
    if (!m_result || m_result->report || !m_page.isVisible() || m_session.mirrorsLiveGame())
        return;
    m_result->awaitsReport = m_renewer.review(m_result->game);
    m_page.showResult(*m_result);
}

void ResultPresenter::takeReport(const GameSummary& game, const std::shared_ptr<const coach::Report>& report)
{
    if (!m_result || !m_result->awaitsReport || !isSameEnd(game, m_result->game))
        return;
    m_result->awaitsReport = false;
    m_result->report = report;
    m_page.showResult(*m_result);
}

} // namespace twenty48::app
