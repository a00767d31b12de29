#include "app/desktop/analysis.h"

#include "app/desktop/coach_values.h"
#include "engine/move.h"

namespace twenty48::app {

Analysis::Analysis(Session& session, ReviewStore& reviews, const coach::Coach& coach, const ui::Settings& settings,
                   GameSnapshot stored, ui::AnalysisPage* page)
    : QObject(page),
      m_session(session),
      m_reviews(reviews),
      m_coach(coach),
      m_settings(settings),
      m_stored(std::move(stored)),
      m_page(*page),
      m_solve(coach),
      m_gains(page->panel())
{
    connect(page, &ui::AnalysisPage::startChanged, this, [this] {
        m_isStartAdmitted.reset();
        m_isAdmitted = false;
        m_refused.clear();
        m_gains.forget();
        m_survey.reset();
        m_solve.cancelUnlessFor(m_page.rules());
    });
    connect(page, &ui::AnalysisPage::positionChanged, this, &Analysis::followPosition);
    connect(&page->explorer(), &ui::Explorer::tilesWanted, this, &Analysis::askForTiles);
    connect(&page->panel(), &ui::AnalysisPanel::coachToggled, this, &Analysis::askForCoachsMove);
    m_pace.setSingleShot(true);
    m_pace.callOnTimeout(this, &Analysis::askForCoachsMove);

    connect(&m_solve, &BackgroundSolve::progressChanged, this, [this] {
        if (const std::optional<ui::MoveFigures>& shown = m_page.panel().figures().figures();
            shown && shown->provisional)
            showFigures(*shown);
    });
    connect(&m_solve, &BackgroundSolve::finished, this, [this] { setSource(m_source); });
    connect(&m_solve, &BackgroundSolve::failed, this, &Analysis::failed);
    connect(&m_gains, &LineGains::failed, this, &Analysis::fail);
    for (const Worker* worker : {&m_figures, &m_tiles, &m_coachsMove})
        connect(worker, &Worker::failed, this, &Analysis::fail);
    setSource({});
}

void Analysis::setSource(std::shared_ptr<const ValueSource> source)
{
    m_source = source ? std::move(source) : std::make_shared<CoachValues>(m_coach);
    m_gains.forget();
    askForFigures();
    askForGains();
}

void Analysis::followPosition()
{
    m_tiles.cancel();
    m_coachsMove.cancel();
    if (m_survey)
        m_survey->forgetJump();
    if (!m_isStartAdmitted && !m_page.isEditing())
        m_isStartAdmitted = admitStart();
    // A line can come to the board of any game.
    Setup reached = Setup::typed(m_page.board(), m_page.rules(), {});
    reached.origin = Origin::Branch;
    m_isAdmitted = !m_page.isEditing() && *m_isStartAdmitted && m_session.admitCoach(StoredGame({Game(reached)}));
    if (!m_isAdmitted && !m_page.isEditing() && *m_isStartAdmitted)
        m_refused.push_back(m_page.board());
    askForFigures();
    askForGains();
    if (m_page.panel().coachPlays())
        m_pace.start(m_settings.preferences().autoplayPace());
}

bool Analysis::showsStoredGame() const
{
    return m_stored && &m_page.explorer().lines().game() == &m_stored->game;
}

bool Analysis::admitStart()
{
    return showsStoredGame() ? m_session.admitAnalysis(*m_stored)
                             : m_session.admitCoach(StoredGame({m_page.explorer().lines().game()}));
}

void Analysis::askForFigures()
{
    m_figures.cancel();
    if (m_page.isEditing() || !m_isStartAdmitted)
        return;
    if (!m_isAdmitted)
        return showFigures({.note = tr("There are no values until your strict game is over.")});
    if (isStuck(m_page.board()))
        return showFigures({.note = tr("No move is left.")});
    m_figures.start([this, source = m_source, board = m_page.board(),
                     rules = m_page.rules()](const std::stop_token& stop, const Worker::Report& report) {
        source->figures(board, rules, stop, [&](const ui::MoveFigures& figures) {
            report([this, figures, board, rules] {
                if (figures.provisional)
                    m_solve.request(board, rules);
                showFigures(figures);
            });
        });
    });
}

void Analysis::showFigures(ui::MoveFigures figures)
{
    if (const std::optional<double> done = m_solve.progressFor(m_page.rules()); done && figures.provisional)
        figures.note = ui::CoachWords::solving(*done);
    m_page.showFigures(figures);
    // Only now, so that the chart's work and files do not hold up the first values.
    if (!m_survey && m_isStartAdmitted == true && showsStoredGame() && m_stored->game.moveCount() > 0) {
        m_survey.emplace(m_reviews, m_coach, m_stored, m_page.panel().chart());
        connect(&*m_survey, &GameSurvey::failed, this, &Analysis::failed);
    }
}

void Analysis::askForGains()
{
    if (m_isAdmitted)
        m_gains.compare(m_page.explorer().lines(), m_source, m_refused);
    else
        m_gains.forget();
}

void Analysis::askForTiles(const Board& slid, coach::Extreme extreme)
{
    if (!m_isAdmitted)
        return m_page.explorer().addTiles({});
    m_figures.cancel();
    m_tiles.start([this, source = m_source, slid, extreme, rules = m_page.rules()](const std::stop_token& stop,
                                                                                   const Worker::Report& report) {
        // A large board has too many empty cells to search each.
        const coach::Level level = rules.size.cellCount() <= 16 ? coach::Level::Normal : coach::Level::Fast;
        bool hasValues = false;
        const Spawns spawns = coach::chooseNewTiles(slid, rules, extreme, [&](const Board& board) {
            const coach::MoveValues values = source->values(board, rules, level, stop);
            hasValues = hasValues || std::ranges::max(values).has_value();
            return values;
        });
        report(
            [this, chosen = hasValues ? std::optional(spawns) : std::nullopt] { m_page.explorer().addTiles(chosen); });
    });
}

void Analysis::askForCoachsMove()
{
    m_pace.stop();
    m_coachsMove.cancel();
    if (!m_isAdmitted)
        m_page.panel().setCoachPlays(false);
    if (!m_page.panel().coachPlays() || m_page.explorer().awaitsTiles())
        return;
    m_coachsMove.start(
        [this, source = m_source, board = m_page.board(), rules = m_page.rules(),
         level = m_page.panel().coachLevel()](const std::stop_token& stop, const Worker::Report& report) {
            report([this, move = coach::bestOf(source->values(board, rules, level, stop))] {
                if (move)
                    m_page.explorer().play(*move);
                else
                    m_page.panel().setCoachPlays(false);
            });
        });
}

void Analysis::fail(const Failure& failure)
{
    m_page.panel().setCoachPlays(false);
    m_page.explorer().addTiles({});
    emit failed(failure);
}

} // namespace twenty48::app
