#pragma once

#include "app/play/worker.h"
#include "app/storage/game_store.h"
#include "app/storage/review_store.h"
#include "engine/coach/report.h"

#include <QTimer>

namespace twenty48::app {

/// Grades a stored game and reports on it in the background, and remembers as much as it got through.
class Reviewer : public QObject {
    Q_OBJECT

public:
    /// Starts from whatever is remembered of the game's review.
    Reviewer(ReviewStore& reviews, const coach::Coach& coach, GameSnapshot stored);
    ~Reviewer() override;

    /// Whether it may start the solve of 3x3, which is long and fills the disk. If not, it stops with no report.
    enum class LongSolve : std::uint8_t { Start, Refuse };

    /// Grades the turns that have no verdict yet, or that an endgame table has come for, and then makes the report.
    void run(LongSolve longSolve = LongSolve::Start);
    /// Runs again if an endgame table that it lacked may have been solved.
    void takeNewTables();
    void cancel();
    /// Whether the player has said that this game is theirs, which gives it a part in their habits and puzzles.
    bool isClaimed() const { return m_reviews.isClaimed(m_stored->id); }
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
    void work(std::vector<coach::GradedMove> graded, LongSolve longSolve, const std::stop_token& stop,
              const Worker::Report& report);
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
    /// Of the endgame tables in the cache, when it last began to run.
    std::uintmax_t m_tableBytes = 0;
    bool m_running = false;
    Worker m_worker;
};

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
