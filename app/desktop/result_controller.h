#pragma once

#include "app/desktop/race_controller.h"
#include "app/desktop/services.h"
#include "ui/play/play_page.h"

namespace twenty48::app {

/// Fills the card of a win or of a game that is over, and has the game reviewed for it. It also puts the goal of the
/// last game under the board of the next.
class ResultController : public QObject {
    Q_OBJECT

public:
    ResultController(const Services& app, ui::PlayPage& page, const RaceController& races);

    void showWin();

private:
    void remindOfGoal();
    void follow();
    void refresh();
    void drop();
    /// Without what the report adds.
    ui::GameResult resultOf(const GameSummary& game) const;
    void askForReport();
    void takeReport(const GameSummary& game, const std::shared_ptr<const coach::Report>& report);

    const Services& m_app;
    ui::PlayPage& m_page;
    const RaceController& m_races;
    std::optional<ui::GameResult> m_result;
    bool m_awaitsReport = false;
    /// For a game that was over already: a launch or a change of page comes first.
    ui::OneShot m_askLater{this, &ResultController::askForReport, 300};
};

} // namespace twenty48::app
