#pragma once

#include "app/play/worker.h"
#include "engine/coach/coach.h"
#include "engine/coach/endgame/endgame_tables.h"

#include <QElapsedTimer>

namespace twenty48::app {

/// Fetches one endgame table at a time, off the window's thread. A new request cancels the last.
class EndgameSolve : public QObject {
    Q_OBJECT

public:
    explicit EndgameSolve(const coach::EndgameTables& tables);

    /// From the cache, or else by solving it.
    void obtain(const coach::EndgamePlan& plan);
    /// From the cache alone.
    void lookUp(const coach::EndgamePlan& plan);
    void cancel();

    /// Nothing unless it is at work.
    const std::optional<coach::EndgamePlan>& plan() const { return m_plan; }
    double done() const { return m_done; }
    std::optional<int> secondsLeft() const;
    /// The last table, if the cache could not keep it; otherwise null.
    const std::shared_ptr<const coach::SolvedEndgame>& unkept() const { return m_unkept; }

signals:
    /// It has begun, come further or ended.
    void changed();
    /// The table is null if it was only looked up, and is not there.
    void finished(const twenty48::coach::EndgamePlan& plan, const twenty48::coach::EndgameTables::Found& found);
    void failed(const twenty48::app::Failure& failure);

private:
    using Fetch = std::function<coach::EndgameTables::Found(const coach::SolveProgress&, const std::stop_token&)>;

    void start(const coach::EndgamePlan& plan, const Fetch& fetch);

    const coach::EndgameTables& m_tables;
    std::optional<coach::EndgamePlan> m_plan;
    std::shared_ptr<const coach::SolvedEndgame> m_unkept;
    double m_done = 0;
    QElapsedTimer m_sinceStart;
    Worker m_worker;
};

} // namespace twenty48::app
