#pragma once

#include "app/desktop/services.h"
#include "app/desktop/value_source.h"
#include "ui/analysis/analysis_page.h"

namespace twenty48::app {

/// Looks after the lines of an analysis page: it stores those of a game, offers to bring back one that is deleted,
/// and prices each.
class AnalysisLines : public QObject {
    Q_OBJECT

public:
    /// `stored` is the game that the page shows, or null.
    AnalysisLines(const Services& app, GameSnapshot stored, ui::AnalysisPage& page);
    ~AnalysisLines() override { save(); }

    /// What each line's first move gains on the one that it replaces: quickly, and then by the deepest values, so
    /// that it comes to agree with the bars. Does nothing while the number of lines stays.
    void showGains(std::shared_ptr<const ValueSource> source);
    /// For when the source changes.
    void forgetGains();

private:
    struct Valued {
        Board board;
        coach::MoveValues values;
    };

    void noteChange();
    void save();
    void deleteLine();

    const Services m_app;
    GameSnapshot m_stored;
    ui::AnalysisPage& m_page;
    /// A copy, since the page is gone by the time of the last save.
    std::optional<Variations> m_unsaved;
    /// The coach's line can grow by hundreds of moves a second.
    ui::OneShot m_nextSave{this, &AnalysisLines::save, 500};
    ui::MessageId m_undoOffer{};
    std::size_t m_linesPriced = 0;
    std::vector<Valued> m_deepest;
    Worker m_worker;
};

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
    ui::OneShot m_pace{this, &Analysis::askForCoachsMove};
    std::unique_ptr<GameSurvey> m_survey;
    BackgroundSolve m_solve;
    AnalysisLines m_lines;
    Worker m_figures;
    Worker m_tiles;
    Worker m_coachsMove;
};

} // namespace twenty48::app
