#pragma once

#include "app/play/reviewer.h"
#include "ui/review/game_chart.h"

namespace twenty48::app {

/// Fills a game's chart outside its review. A game that has not been reviewed is, once its mistakes are asked for.
class GameSurvey : public QObject {
    Q_OBJECT

public:
    GameSurvey(ReviewStore& reviews, const coach::Coach& coach, const GameSnapshot& stored, ui::GameChart& chart);

    /// The player has moved on, and wants no jump when the review is done.
    void forgetJump() { m_jumpsForward.reset(); }

signals:
    void failed(const twenty48::app::Failure& failure);

private:
    void lookForMistake(bool forward);
    void followReview();

    ui::GameChart& m_chart;
    std::size_t m_moveCount;
    std::optional<bool> m_jumpsForward;
    Reviewer m_reviewer;
    Worker m_worker;
};

} // namespace twenty48::app
