#pragma once

#include "app/desktop/game_survey.h"
#include "app/desktop/line_gains.h"
#include "app/play/background_solve.h"
#include "app/play/session.h"
#include "app/storage/library.h"
#include "ui/analysis/analysis_page.h"

namespace twenty48::app {

/// Answers an analysis page from a source of values, and lasts as long as that page. No source sees a board before the
/// rule on help has.
class Analysis : public QObject {
    Q_OBJECT

public:
    /// `stored` is the game that the page shows, or null.
    Analysis(Session& session, ReviewStore& reviews, const coach::Coach& coach, const ui::Settings& settings,
             GameSnapshot stored, ui::AnalysisPage* page);

    ui::AnalysisPage& page() { return m_page; }
    /// Null for the coach.
    void setSource(std::shared_ptr<const ValueSource> source);
    /// False while the board in view is that of a strict game which is still going, or the start was.
    bool isAdmitted() const { return m_isAdmitted; }

signals:
    void failed(const twenty48::app::Failure& failure);

private:
    void followPosition();
    bool showsStoredGame() const;
    bool admitStart();
    void askForFigures();
    void showFigures(ui::MoveFigures figures);
    void askForGains();
    void askForTiles(const Board& slid, coach::Extreme extreme);
    void askForCoachsMove();
    void fail(const Failure& failure);

    Session& m_session;
    ReviewStore& m_reviews;
    const coach::Coach& m_coach;
    const ui::Settings& m_settings;
    GameSnapshot m_stored;
    ui::AnalysisPage& m_page;
    std::shared_ptr<const ValueSource> m_source;
    /// Nothing until the start has been shown outside the editor.
    std::optional<bool> m_isStartAdmitted;
    bool m_isAdmitted = false;
    /// The gain of a line from one of these would price its moves.
    std::vector<Board> m_refused;
    QTimer m_pace;
    std::optional<GameSurvey> m_survey;
    BackgroundSolve m_solve;
    LineGains m_gains;
    Worker m_figures;
    Worker m_tiles;
    Worker m_coachsMove;
};

} // namespace twenty48::app
