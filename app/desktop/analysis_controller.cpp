#include "app/desktop/analysis_controller.h"

#include "app/play/analysis_notes.h"

namespace twenty48::app {

AnalysisController::AnalysisController(const Services& app) : m_app(app), m_longSolve(app.coach.endgameTables())
{
    app.actions.on(ui::Command::Analysis, this, [this] {
        if (!m_app.pages.current().analyse())
            openAtEnd(m_app.session.snapshot());
    });
    app.actions.on(ui::Command::SetUpPosition, this, [this] { openEditor(); });
    app.actions.on(ui::Command::Endgames, this, [this] { openLastEndgame(); });
    connect(&m_longSolve, &EndgameSolve::finished, this, &AnalysisController::tellOfTable);
    app.showFailuresOf(m_longSolve);
}

ui::AnalysisPage& AnalysisController::open(const GameSnapshot& stored)
{
    auto* page = new ui::AnalysisPage(m_app.settings);
    m_trainer = new EndgameTrainer(m_app, *new Analysis(m_app, stored, *page), m_longSolve);
    connect(m_trainer, &EndgameTrainer::drillRequested, this, &AnalysisController::drillRequested);
    connect(page, &ui::AnalysisPage::copyRequested, this, &AnalysisController::copyRequested);
    connect(page, &ui::AnalysisPage::pasteRequested, m_app.actions[ui::Command::Paste], &QAction::trigger);
    connect(page, &ui::AnalysisPage::practiceRequested, &m_app.switcher, &GameSwitcher::practise);
    m_app.pages.openOverCurrent(page);
    return *page;
}

void AnalysisController::openGame(const GameSnapshot& stored, std::size_t moves, std::span<const Turn> line)
{
    if (barsHelp(stored->game))
        return m_app.messages.showError(tr("This game allows no help, so the coach waits until it is over."));
    Variations lines = loadVariations(m_app.library.notes, stored);
    Spot spot{0, moves};
    for (const Turn& turn : line) {
        const std::optional<Spot> next = lines.play(spot, turn);
        if (!next)
            break;
        spot = *next;
    }
    if (!line.empty())
        saveVariations(m_app.library.notes, stored->id, lines);
    open(stored).showLines(std::move(lines), spot);
}

void AnalysisController::openPosition(const Board& board, const Rules& rules)
{
    open({}).showPosition(board, rules);
}

void AnalysisController::openEditor()
{
    using Purpose = ui::AnalysisPage::Purpose;
    if (auto* page = qobject_cast<ui::AnalysisPage*>(&m_app.pages.current())) {
        if (!page->isEditing())
            page->edit(page->board(), Purpose::Analysis);
        return;
    }
    const Game& game = m_app.session.game();
    if (barsHelp(game)) {
        // The editor is one click from the values of its board, so a strict game lends only its rules.
        const Variations unrelated(std::make_shared<Game>(Setup::dealt(game.rules().untimed(), randomSeed())));
        return open({}).editLines(unrelated, {}, Board(game.rules().size));
    }
    const GameSnapshot stored = m_app.session.snapshot();
    open(stored).editLines(loadVariations(m_app.library.notes, stored), {0, game.moveCount()}, game.board());
}

void AnalysisController::openEndgame(const coach::Formation& formation, const Board& board)
{
    Rules rules = Rules::classic(board.size());
    rules.foursPercent = formation.endgame().foursPercent;
    openPosition(board, rules);
    m_trainer->setFormation(formation);
}

void AnalysisController::openLastEndgame()
{
    if (const std::optional<coach::EndgamePlan> running = m_longSolve.plan())
        return openEndgame(running->formation, running->board);
    const coach::ReadyFormation ready = EndgameNotes(m_app.library.notes).lastChosen();
    openEndgame(ready.formation(), ready.start());
}

void AnalysisController::tellOfTable(const coach::EndgamePlan& plan, const coach::EndgameTables::Found& found)
{
    if (!found.cacheFault.empty())
        return m_app.messages.showError(
            tr("The endgame table could not be kept: %1.").arg(QString::fromStdString(found.cacheFault)));
    emit tableSolved();
    ui::Message ready{.text = tr("The endgame table is ready.")};
    if (!m_trainer || !m_trainer->isShowing(plan.formation))
        ready.choices = {{tr("Train"), [this, plan] { openEndgame(plan.formation, plan.board); }}};
    m_app.messages.show(ready);
}

} // namespace twenty48::app
