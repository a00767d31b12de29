#pragma once

#include "app/play/worker.h"
#include "app/storage/review_store.h"
#include "engine/coach/report.h"

namespace twenty48::app {

/// Grades a stored game and reports on it in the background, and remembers as much as it got through.
class Reviewer : public QObject {
    Q_OBJECT

public:
    /// Starts from whatever is remembered of the game's review.
    Reviewer(ReviewStore& reviews, const coach::Coach& coach, GameSnapshot stored);
    ~Reviewer() override;

    /// Grades the turns that have no verdict yet, and then makes the report.
    void run();
    void cancel();
    /// Whether the player has said that this game is theirs, which gives it a part in their habits and puzzles.
    bool isClaimed() const { return m_reviews.habits().isClaimed(m_stored->id); }
    void setClaimed(bool claimed);

    bool isRunning() const { return m_running; }
    bool isComplete() const { return verdicts().size() == m_stored->game.moveCount(); }
    /// The share that is done of the solve that the review is waiting for, if any.
    std::optional<double> solveProgress() const { return m_solved; }
    /// For the first turns of the game.
    const std::vector<coach::GradedMove>& verdicts() const { return m_review.verdicts; }
    /// Null until a run has finished.
    const std::shared_ptr<const coach::Report>& report() const { return m_report; }

signals:
    void changed();
    /// After it has stopped.
    void failed(const twenty48::app::Failure& failure);

private:
    /// On the worker's thread. `graded` are the verdicts so far.
    void work(std::vector<coach::GradedMove> graded, const std::stop_token& stop, const Worker::Report& report);
    void showSolve(std::optional<double> done);
    bool canBeTrusted() const;
    void remember();
    void rememberWhole();

    ReviewStore& m_reviews;
    const coach::Coach& m_coach;
    GameSnapshot m_stored;
    ReviewStore::Remembered m_review;
    std::shared_ptr<const coach::Report> m_report;
    std::optional<double> m_solved;
    bool m_running = false;
    Worker m_worker;
};

} // namespace twenty48::app
