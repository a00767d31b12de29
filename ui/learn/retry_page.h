#pragma once

#include "engine/game.h"
#include "ui/learn/exercise_page.h"

namespace twenty48::ui {

/// A moment of a review as an exercise: the player plays on from it, and the coach grades each move. It keeps nothing,
/// and lies over the review, so leaving it returns there.
class RetryPage : public ExercisePage {
    Q_OBJECT

public:
    /// `move` is the index of the turn that was played from `setup`'s board, and `played` its direction.
    RetryPage(const Settings& settings, const Setup& setup, std::size_t move, Direction played);

    /// The answer to the latest `moved`, which needs none after `takenBack`.
    void showVerdict(const coach::GradedMove& verdict);

    bool analyse() override;

signals:
    void moved(const twenty48::Board& before, const twenty48::Turn& turn);
    void analysisRequested(std::span<const twenty48::Turn> played);

private:
    std::optional<Reply> replyTo(Direction move) override;

    Game m_game;
};

} // namespace twenty48::ui
