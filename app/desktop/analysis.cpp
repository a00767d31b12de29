#include "app/desktop/analysis.h"

#include "app/play/reviewer.h"
#include "engine/move.h"
#include "ui/words.h"

namespace twenty48::app {

/// Fills the chart of a stored game. A game that has not been reviewed is, once its mistakes are asked for.
class Analysis::GameSurvey : public QObject {
public:
    GameSurvey(const Services& app, const GameSnapshot& stored, ui::GameChart& chart)
        : m_chart(chart), m_moveCount(stored->game.moveCount()), m_reviewer(app.library.reviews, app.coach, stored)
    {
        connect(&chart, &ui::GameChart::mistakeMissed, this, &GameSurvey::lookForMistake);
        connect(&m_reviewer, &Reviewer::changed, this, &GameSurvey::followReview);
        app.showFailuresOf(m_reviewer);
        chart.setMilestones(milestonesOf(stored->game));
        if (m_reviewer.isComplete())
            m_reviewer.run();
    }

    /// The player has moved on, and wants no jump when the review is done.
    void forgetJump() { m_jumpsForward.reset(); }

private:
    void lookForMistake(bool forward)
    {
        if (m_reviewer.isComplete() && !m_reviewer.isRunning())
            return m_chart.showStatus(Analysis::tr("No mistakes"));
        m_jumpsForward = forward;
        if (!m_reviewer.isRunning())
            m_reviewer.run();
        followReview();
    }

    void followReview()
    {
        const double done = static_cast<double>(m_reviewer.verdicts().size()) / static_cast<double>(m_moveCount);
        if (m_reviewer.isRunning())
            return m_chart.showStatus(Analysis::tr("Reviewing: %1").arg(ui::Words::percent(done)));
        m_chart.showStatus({});
        if (!m_reviewer.isComplete())
            return;
        m_chart.showReview(m_reviewer.verdicts(), m_reviewer.report().get());
        if (const std::optional<bool> forward = std::exchange(m_jumpsForward, {}))
            m_chart.jump(ui::GameChart::Landmark::Mistake, *forward);
    }

    ui::GameChart& m_chart;
    std::size_t m_moveCount;
    std::optional<bool> m_jumpsForward;
    Reviewer m_reviewer;
};

Analysis::Analysis(const Services& app, GameSnapshot stored, ui::AnalysisPage& page)
    : QObject(&page),
      m_app(app),
      m_stored(std::move(stored)),
      m_page(page),
      m_source(coachValues(app.coach)),
      m_solve(app.coach),
      m_lines(app, m_stored, page)
{
    connect(&page.explorer(), &ui::Explorer::started, this, [this] {
        m_survey.reset();
        m_solve.cancelUnlessFor(m_page.rules());
    });
    m_hidesValuesUnasked = m_stored && hasStandingToLose(*m_stored);
    page.panel().setShowsValues(!m_hidesValuesUnasked);
    connect(&page.panel(), &ui::AnalysisPanel::valuesToggled, this, &Analysis::askForValues);
    connect(&page, &ui::AnalysisPage::positionChanged, this, &Analysis::followPosition);
    connect(&page.explorer(), &ui::Explorer::tilesWanted, this, &Analysis::askForTiles);
    connect(&page.panel(), &ui::AnalysisPanel::coachToggled, this, &Analysis::askForCoachsMove);
    m_pace.setSingleShot(true);
    m_pace.callOnTimeout(this, &Analysis::askForCoachsMove);

    connect(&m_solve, &BackgroundSolve::progressChanged, this, [this] {
        if (const std::optional<ui::MoveFigures>& shown = m_page.panel().figures().figures();
            shown && shown->provisional)
            showFigures(*shown);
    });
    connect(&m_solve, &BackgroundSolve::finished, this, [this] { setSource(m_source); });
    app.showFailuresOf(m_solve);
    for (const Worker* worker : {&m_figures, &m_tiles, &m_coachsMove})
        connect(worker, &Worker::failed, this, &Analysis::fail);
}

Analysis::~Analysis() = default;

void Analysis::setSource(std::shared_ptr<const ValueSource> source)
{
    m_source = std::move(source);
    m_lines.forgetGains();
    askForValues();
}

void Analysis::followPosition()
{
    m_tiles.cancel();
    m_coachsMove.cancel();
    if (m_survey)
        m_survey->forgetJump();
    askForValues();
    if (m_page.panel().coachPlays())
        m_pace.start(m_app.settings.preferences().autoplayPace());
}

bool Analysis::showsStoredGame() const
{
    return m_stored && &m_page.explorer().lines().game() == &m_stored->game;
}

void Analysis::askForValues()
{
    m_figures.cancel();
    if (m_page.isEditing())
        return m_lines.forgetGains();
    if (!showsStoredGame() && std::exchange(m_hidesValuesUnasked, false))
        m_page.panel().setShowsValues(true);
    if (!m_page.panel().showsValues()) {
        m_lines.forgetGains();
        const bool wouldCost = showsStoredGame() && !m_hasNotedHelp && hasStandingToLose(*m_stored);
        return m_page.showFigures(
            {.note = wouldCost ? tr("With the values shown, this game counts as assisted.") : QString()});
    }
    if (showsStoredGame() && !std::exchange(m_hasNotedHelp, true))
        m_app.session.noteAnalysis(*m_stored);
    m_lines.showGains(m_source);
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
    if (!m_survey && showsStoredGame() && m_stored->game.moveCount() > 0)
        m_survey = std::make_unique<GameSurvey>(m_app, m_stored, m_page.panel().chart());
}

void Analysis::askForTiles(const Board& slid, coach::Extreme extreme)
{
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
    m_app.showCoachFailure(failure);
}

} // namespace twenty48::app
