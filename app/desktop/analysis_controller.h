#pragma once

#include "app/desktop/endgame_trainer.h"

#include <QPointer>

namespace twenty48::app {

/// Opens the analysis board, with its endgame trainer, over whatever page is showing, so that Back returns there. It
/// keeps a long solve going while the player is elsewhere.
class AnalysisController : public QObject {
    Q_OBJECT

public:
    explicit AnalysisController(const Services& app);

    /// After `moves` turns of the game, and then those of `line`. A strict game that is still going is refused.
    void openGame(const GameSnapshot& stored, std::size_t moves, std::span<const Turn> line);
    void openAtEnd(const GameSnapshot& stored) { openGame(stored, stored->game.moveCount(), {}); }
    /// Lines from this board are not kept.
    void openPosition(const Board& board, const Rules& rules);
    void openEndgame(const coach::Formation& formation, const Board& board);

    bool isSolving() const { return m_longSolve.plan().has_value(); }

signals:
    void tableSolved();
    void drillRequested(const twenty48::coach::Formation& formation);
    void copyRequested(const twenty48::Board& board, twenty48::ui::AnalysisPage::Notation notation);

private:
    ui::AnalysisPage& open(const GameSnapshot& stored);
    void openEditor();
    void openLastEndgame();
    void tellOfTable(const coach::EndgamePlan& plan, const coach::EndgameTables::Found& found);

    const Services& m_app;
    QPointer<EndgameTrainer> m_trainer;
    EndgameSolve m_longSolve;
};

} // namespace twenty48::app
