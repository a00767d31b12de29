#pragma once

#include "app/play/worker.h"
#include "engine/coach/coach.h"

#include <QTimer>

namespace twenty48::app {

/// Passes a solve's progress to `show` on the thread that owns the worker, once for each whole percent.
inline coach::SolveProgress reportEachPercent(const Worker::Report& report, std::function<void(double done)> show)
{
    return [&report, show = std::move(show), reported = 0](double done) mutable {
        if (const auto percent = static_cast<int>(done * 100); std::exchange(reported, percent) != percent)
            report([show, percent] { show(percent / 100.0); });
    };
}

/// The coach's long solve of a small board. It has a worker of its own, so that no move cancels it.
class BackgroundSolve : public QObject {
    Q_OBJECT

public:
    explicit BackgroundSolve(const coach::Coach& coach);

    /// Does nothing while a solve under these rules is running, or after one has failed.
    void request(const Board& board, const Rules& rules);
    /// Lets the next request try again.
    void forgetFailure();
    void cancelUnlessFor(const Rules& rules);

    /// The share that is done. Nothing unless a solve under these rules has run for long enough to be worth showing.
    std::optional<double> progressFor(const Rules& rules) const;

signals:
    void progressChanged();
    void finished();
    void failed(const twenty48::app::Failure& failure);

private:
    enum class State : std::uint8_t { Idle, Running, Failed };

    void end(State state);

    const coach::Coach& m_coach;
    State m_state = State::Idle;
    Rules m_rules;
    double m_done = 0;
    /// Runs at the start of a solve, so that one which is soon over never flashes by.
    QTimer m_quietStart;
    Worker m_worker;
};

} // namespace twenty48::app
