#include "app/desktop/endgame_presenter.h"

#include "app/desktop/coach_failure.h"

namespace twenty48::app {

EndgamePresenter::EndgamePresenter(AnalysisPresenter& analyses, const coach::Coach& coach, NoteStore& notes,
                                   const ui::Settings& settings, const ui::Actions& actions, ui::Messages& messages)
    : m_analyses(analyses),
      m_tables(coach.endgameTables()),
      m_notes(notes),
      m_settings(settings),
      m_messages(messages),
      m_longSolve(m_tables)
{
    connect(&analyses, &AnalysisPresenter::opened, this, &EndgamePresenter::addTrainer);
    connect(&m_longSolve, &EndgameSolve::finished, this, &EndgamePresenter::tellOfTable);
    connect(&m_longSolve, &EndgameSolve::failed, this,
            [this](const Failure& failure) { showCoachFailure(m_messages, failure); });
    actions.on(ui::Command::Endgames, this, [this] {
        if (const std::optional<coach::EndgamePlan> running = m_longSolve.plan()) {
            open(running->formation, running->board);
        } else {
            const coach::ReadyFormation ready = EndgameNotes(m_notes).lastChosen();
            open(ready.formation(), ready.start());
        }
    });
}

void EndgamePresenter::addTrainer(Analysis& analysis)
{
    m_trainer = new EndgameTrainer(analysis, m_tables, m_longSolve, m_notes, m_settings);
    connect(m_trainer, &EndgameTrainer::clearRequested, this, &EndgamePresenter::clearTables);
    connect(m_trainer, &EndgameTrainer::failed, this,
            [this](const Failure& failure) { showCoachFailure(m_messages, failure); });
}

void EndgamePresenter::open(const coach::Formation& formation, const Board& board)
{
    Rules rules = Rules::classic(board.size());
    rules.foursPercent = formation.endgame().foursPercent;
    m_analyses.openPosition(board, rules);
    m_trainer->setFormation(formation);
}

void EndgamePresenter::tellOfTable(const coach::EndgamePlan& plan, const coach::EndgameTables::Found& found)
{
    if (!found.cacheFault.empty()) {
        m_messages.showError(
            tr("The endgame table could not be kept: %1.").arg(QString::fromStdString(found.cacheFault)));
    } else if (m_trainer && m_trainer->isShowing(plan.formation)) {
        m_messages.show({.text = tr("The endgame table is ready."), .sparesTiles = true});
    } else {
        m_messages.show({.text = tr("The endgame table is ready."),
                         .choices = {{tr("Train"), [this, plan] { open(plan.formation, plan.board); }}},
                         .sparesTiles = true});
    }
}

void EndgamePresenter::clearTables()
{
    try {
        m_tables.clearCache();
        m_messages.show({tr("The solved tables are cleared.")});
    } catch (const coach::ExactCacheError& error) {
        m_messages.showError(tr("The solved tables could not be cleared: %1.").arg(QString::fromUtf8(error.what())));
    }
}

} // namespace twenty48::app
