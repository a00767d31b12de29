#pragma once

#include "app/desktop/analysis_lines.h"

namespace twenty48::app {

/// Answers an analysis page from a source of values, and lasts as long as that page.
class Analysis : public QObject {
    Q_OBJECT

public:
    /// `stored` is the game that the page shows, or null.
    Analysis(const Services& app, GameSnapshot stored, ui::AnalysisPage& page);
    ~Analysis() override;

    ui::AnalysisPage& page() { return m_page; }
    void setSource(std::shared_ptr<const ValueSource> source);

private:
    class GameSurvey;

    void followPosition();
    bool showsStoredGame() const;
    void askForValues();
    void showFigures(ui::MoveFigures figures);
    void askForTiles(const Board& slid, coach::Extreme extreme);
    void askForCoachsMove();
    void fail(const Failure& failure);

    const Services m_app;
    GameSnapshot m_stored;
    ui::AnalysisPage& m_page;
    std::shared_ptr<const ValueSource> m_source;
    bool m_hasNotedHelp = false;
    /// For the sake of a live game, and only for as long as that is on the board.
    bool m_hidesValuesUnasked = false;
    QTimer m_pace;
    std::unique_ptr<GameSurvey> m_survey;
    BackgroundSolve m_solve;
    AnalysisLines m_lines;
    Worker m_figures;
    Worker m_tiles;
    Worker m_coachsMove;
};

} // namespace twenty48::app
