#include "app/desktop/analysis.h"

#include "app/play/analysis_notes.h"
#include "app/play/reviewer.h"
#include "engine/move.h"
#include "ui/words.h"

#include <algorithm>

namespace twenty48::app {
namespace {

/// A line's first move, and the one that it replaces.
struct Fork {
    std::size_t line = 0;
    Board board;
    Direction taken = Direction::Left;
    Direction replaced = Direction::Left;

    std::optional<double> gainBy(const coach::MoveValues& values) const
    {
        const std::optional<double> ofTaken = values[indexOf(taken)];
        const std::optional<double> ofReplaced = values[indexOf(replaced)];
        const double best = std::ranges::max(values).value_or(0);
        return ofTaken && ofReplaced && best > 0 ? std::optional((*ofTaken - *ofReplaced) / best) : std::nullopt;
    }
};

std::vector<Fork> forksOf(const Variations& lines)
{
    std::vector<Fork> forks;
    for (std::size_t line = 1; line < lines.lineCount(); ++line) {
        const Spot start = lines.startOf(line);
        const Direction taken = lines.turnsOf(line).front().direction;
        if (const std::optional<Turn> other = lines.turnFrom(lines.origin(start)); other && other->direction != taken)
            forks.push_back({line, lines.positionAt(start).board, taken, other->direction});
    }
    return forks;
}

} // namespace

AnalysisLines::AnalysisLines(const Services& app, GameSnapshot stored, ui::AnalysisPage& page)
    : m_app(app), m_stored(std::move(stored)), m_page(page)
{
    connect(&page.panel(), &ui::AnalysisPanel::deleteRequested, this, &AnalysisLines::deleteLine);
    connect(&page.explorer(), &ui::Explorer::started, this, [this] {
        m_app.messages.withdraw(m_undoOffer);
        forgetGains();
    });
    connect(&page.explorer(), &ui::Explorer::linesChanged, this, &AnalysisLines::noteChange);
    connect(&page.explorer(), &ui::Explorer::filled, this, [this] {
        m_app.messages.showError(
            tr("There is room for %1 lines with %2 moves in all. Delete a line to go on.")
                .arg(ui::Words::number(Variations::maxLines), ui::Words::number(Variations::maxTurns)));
    });
    app.showFailuresOf(m_worker);
}

void AnalysisLines::noteChange()
{
    m_app.messages.withdraw(m_undoOffer);
    const Variations& lines = m_page.explorer().lines();
    if (!m_stored || &lines.game() != &m_stored->game)
        return;
    m_unsaved = lines;
    if (!m_nextSave.isActive())
        m_nextSave.start();
}

void AnalysisLines::save()
{
    if (const std::optional<Variations> lines = std::exchange(m_unsaved, {}))
        saveVariations(m_app.library.notes, m_stored->id, *lines);
}

void AnalysisLines::deleteLine()
{
    ui::Explorer& explorer = m_page.explorer();
    if (explorer.spot().line == 0)
        return;
    const auto bringBack = [this, lines = explorer.lines(), spot = explorer.spot()] {
        m_page.explorer().replaceLines(lines, spot);
    };
    m_page.panel().setCoachPlays(false);
    explorer.deleteLine();
    m_undoOffer = m_app.messages.show({tr("The line is deleted."), {{infoOf(ui::Command::Undo).label(), bringBack}}});
}

void AnalysisLines::showGains(std::shared_ptr<const ValueSource> source)
{
    const Variations& lines = m_page.explorer().lines();
    if (std::exchange(m_linesPriced, lines.lineCount()) == lines.lineCount())
        return;
    m_worker.cancel();
    if (lines.lineCount() < 2)
        return;
    m_worker.start([this, source = std::move(source), lines, deepest = m_deepest](const std::stop_token& stop,
                                                                                  const Worker::Report& report) {
        const Rules& rules = lines.game().rules();
        ui::LineList::Gains gains(lines.lineCount());
        const auto show = [&] {
            report([this, gains, source] { m_page.panel().showGains(gains, source->gainUnit()); });
        };
        std::vector<Fork> shallow;
        for (const Fork& fork : forksOf(lines)) {
            if (stop.stop_requested())
                return;
            if (const auto known = std::ranges::find(deepest, fork.board, &Valued::board); known != deepest.end()) {
                gains[fork.line] = fork.gainBy(known->values);
            } else {
                gains[fork.line] = fork.gainBy(source->shownValues(fork.board, rules, ValueSource::Pass::First, stop));
                shallow.push_back(fork);
            }
        }
        show();
        for (const Fork& fork : shallow) {
            const Valued valued{fork.board, source->shownValues(fork.board, rules, ValueSource::Pass::Last, stop)};
            if (stop.stop_requested())
                return;
            report([this, valued] { m_deepest.push_back(valued); });
            gains[fork.line] = fork.gainBy(valued.values);
            show();
        }
    });
}

void AnalysisLines::forgetGains()
{
    m_worker.cancel();
    m_linesPriced = 0;
    m_deepest.clear();
}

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
            report([this, move = source->move(board, rules, level, stop)] {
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
