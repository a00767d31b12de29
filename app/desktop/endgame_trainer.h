#pragma once

#include "app/desktop/analysis.h"
#include "app/play/analysis_notes.h"
#include "app/play/endgame_solve.h"
#include "ui/analysis/endgame_panel.h"
#include "ui/analysis/endgame_words.h"

namespace twenty48::app {

/// Gives one analysis page a goal, finds the table for it and runs its tests. It lasts as long as that page.
class EndgameTrainer : public QObject {
    Q_OBJECT

public:
    /// `longSolve` outlives the page, so that the player can leave it to its work.
    EndgameTrainer(const Services& app, Analysis& analysis, EndgameSolve& longSolve);

    /// Its walls are on the board in view. With nothing, the coach values the moves again.
    void setFormation(std::optional<coach::Formation> formation);
    bool isShowing(const coach::Formation& formation) const
    {
        return m_page.isVisible() && m_formation && m_formation->endgame() == formation.endgame();
    }

signals:
    void drillRequested(const twenty48::coach::Formation& formation);

private:
    using Offer = ui::EndgamePanel::Offer;
    using Ending = ui::EndgameWords::Ending;

    struct Test {
        Board start;
        coach::EndgameAttempt attempt = {};
        ui::MoveComment comment = {};
        std::vector<ui::LineList::Slip> slips = {};
        QStringList slipTexts = {};
        /// Once it has ended.
        std::optional<Board> end = {};
        bool isWon = false;
        bool isAllGraded = true;
    };

    void connectPanel();
    void clearTables();
    void restart(coach::Formation formation, const Board& board, Rules rules);
    void retakeWalls();
    void countMistakes();
    void followPosition();
    void takeTable(const coach::EndgamePlan& plan, const coach::EndgameTables::Found& found);
    void setTable(std::shared_ptr<const coach::SolvedEndgame> table);
    void askForTable();
    void accept(Offer offer);

    bool isTesting() const { return m_test && !m_test->end; }
    void beginTest();
    void beginRandomTest();
    void grade(const Board& before, const Turn& turn);
    void endTest(Ending ending);

    bool isOpen() const { return m_formation && m_formation->isOpenOn(m_page.board()); }
    void offerSolve(ui::EndgamePanel::State& state) const;
    void refresh();

    const Services m_app;
    Analysis& m_analysis;
    ui::AnalysisPage& m_page;
    ui::EndgamePanel* m_panel;
    EndgameSolve& m_longSolve;
    EndgameNotes m_notes;
    std::optional<coach::Formation> m_formation;
    coach::EndgameRecord m_record;
    int m_mistakesKept = 0;
    std::shared_ptr<const coach::SolvedEndgame> m_table;
    /// On the board in view.
    std::optional<coach::MoveValues> m_chances;
    /// There are chances, and the board is clear of the table's limits.
    bool m_isCovered = false;
    /// What was last said of the table that the board lacks.
    QString m_tableNotice;
    /// Since the last table came. Asking again would only find the same cache.
    bool m_hasAsked = false;
    ui::MessageId m_refusal{};
    std::optional<Test> m_test;
    EndgameSolve m_quickSolve;
};

} // namespace twenty48::app
