#pragma once

#include "app/desktop/analysis_presenter.h"
#include "app/desktop/endgame_trainer.h"

#include <QPointer>

namespace twenty48::app {

/// Puts a trainer on each analysis page, and keeps a long solve going while the player is elsewhere.
class EndgamePresenter : public QObject {
    Q_OBJECT

public:
    EndgamePresenter(AnalysisPresenter& analyses, const coach::Coach& coach, NoteStore& notes,
                     const ui::Settings& settings, const ui::Actions& actions, ui::Messages& messages);

    void open(const coach::Formation& formation, const Board& board);

private:
    void addTrainer(Analysis& analysis);
    void tellOfTable(const coach::EndgamePlan& plan, const coach::EndgameTables::Found& found);
    void clearTables();

    AnalysisPresenter& m_analyses;
    const coach::EndgameTables& m_tables;
    NoteStore& m_notes;
    const ui::Settings& m_settings;
    ui::Messages& m_messages;
    QPointer<EndgameTrainer> m_trainer;
    EndgameSolve m_longSolve;
};

} // namespace twenty48::app
