#pragma once

#include "app/play/review_renewer.h"
#include "app/play/session.h"
#include "ui/play/play_page.h"

namespace twenty48::app {

/// Fills the result card of a game that is over, and has the game reviewed for it.
class ResultPresenter : public QObject {
public:
    ResultPresenter(Session& session, const GameStore& games, const HabitStore& habits, ReviewRenewer& renewer,
                    ui::PlayPage& page);

private:
    void follow();
    void drop();
    /// Without what the report adds.
    ui::GameResult resultOf(const GameSummary& game) const;
    void askForReport();
    void takeReport(const GameSummary& game, const std::shared_ptr<const coach::Report>& report);

    Session& m_session;
    const GameStore& m_games;
    const HabitStore& m_habits;
    ReviewRenewer& m_renewer;
    ui::PlayPage& m_page;
    std::optional<ui::GameResult> m_result;
    /// For a game that was over already: a launch or a change of page comes first.
    QTimer m_askLater;
};

} // namespace twenty48::app
