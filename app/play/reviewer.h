#pragma once

#include "app/play/worker.h"
#include "app/storage/review_store.h"
#include "engine/coach/review.h"

namespace twenty48::app {

/// Grades a stored game in the background, and remembers as much as it got through.
class Reviewer : public QObject {
    Q_OBJECT

public:
    /// Starts from whatever is remembered of the game's review.
    Reviewer(ReviewStore& reviews, const coach::Coach& coach, GameSnapshot stored);
    ~Reviewer() override;

    /// Grades the turns that have no verdict yet.
    void run();
    void cancel();

    bool isRunning() const { return m_running; }
    bool isComplete() const { return verdicts().size() == m_stored->game.moveCount(); }
    /// The share that is done of the solve that the review is waiting for, if any.
    std::optional<double> solveProgress() const { return m_solved; }
    /// For the first turns of the game.
    const std::vector<coach::Verdict>& verdicts() const { return m_review.verdicts; }

signals:
    void changed();
    /// After it has stopped.
    void failed(const twenty48::app::Failure& failure);

private:
    void showSolve(std::optional<double> done);
    void remember();

    ReviewStore& m_reviews;
    const coach::Coach& m_coach;
    GameSnapshot m_stored;
    ReviewStore::Remembered m_review;
    std::optional<double> m_solved;
    bool m_running = false;
    Worker m_worker;
};

} // namespace twenty48::app
