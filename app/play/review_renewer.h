#pragma once

#include "app/play/reviewer.h"
#include "app/storage/game_store.h"

#include <QTimer>

namespace twenty48::app {

/// Reviews games unasked, one at a time: those that the player has lately finished, and those that another version
/// of the coach reviewed.
class ReviewRenewer : public QObject {
    Q_OBJECT

public:
    ReviewRenewer(const GameStore& games, ReviewStore& reviews, const coach::Coach& coach);

    /// Looks for all such games. With none, a few queries are all that it costs.
    void resume();
    /// Only this one, which is over. False if it is too long, or the coach's.
    bool review(const GameSummary& finished);
    /// What is graded so far is remembered.
    void pause();
    /// Pauses only a review that still waits for its board to be solved, which takes many seconds of every core.
    void stopSolving();
    bool isBusy() const { return m_reviewer || !m_waiting.empty(); }

signals:
    void reported(const twenty48::GameSummary& game, const std::shared_ptr<const twenty48::coach::Report>& report);
    /// It has gone on to another game, or has none left.
    void advanced();
    /// The other games are left for the next `resume`.
    void failed(const twenty48::app::Failure& failure);

private:
    bool lacksReport(const GameSummary& game) const;
    void takeNext();

    const GameStore& m_games;
    ReviewStore& m_reviews;
    const coach::Coach& m_coach;
    std::vector<GameId> m_waiting;
    /// Games whose review could not be kept, as when weights are missing, are not graded over and over.
    std::set<GameId> m_tried;
    GameId m_current{};
    std::optional<Reviewer> m_reviewer;
    /// A reviewer cannot be replaced from within its own signal.
    QTimer m_next;
};

} // namespace twenty48::app
