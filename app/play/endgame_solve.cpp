#include "app/play/endgame_solve.h"

#include "app/common/time_left.h"
#include "app/play/background_solve.h"

namespace twenty48::app {

EndgameSolve::EndgameSolve(const coach::EndgameTables& tables) : m_tables(tables)
{
    connect(&m_worker, &Worker::failed, this, [this](const Failure& failure) {
        cancel();
        emit failed(failure);
    });
}

void EndgameSolve::obtain(const coach::EndgamePlan& plan)
{
    start(plan, [this, plan](const coach::SolveProgress& progress, const std::stop_token& stop) {
        return m_tables.obtain(plan, std::max(std::thread::hardware_concurrency(), 1U), progress, stop);
    });
}

void EndgameSolve::lookUp(const coach::EndgamePlan& plan)
{
    start(plan, [this, plan](const coach::SolveProgress&, const std::stop_token&) {
        return coach::EndgameTables::Found{m_tables.load(plan), true};
    });
}

void EndgameSolve::start(const coach::EndgamePlan& plan, const Fetch& fetch)
{
    m_plan = plan;
    m_unkept.reset();
    m_done = 0;
    m_sinceStart.start();
    m_worker.start([this, plan, fetch](const std::stop_token& stop, const Worker::Report& report) {
        const auto show = [this](double done) {
            m_done = done;
            emit changed();
        };
        report([this, plan, found = fetch(reportEachPercent(report, show), stop)] {
            m_plan.reset();
            m_unkept = found.cacheFault.empty() ? nullptr : found.solved;
            emit finished(plan, found);
            emit changed();
        });
    });
    emit changed();
}

void EndgameSolve::cancel()
{
    m_worker.cancel();
    if (std::exchange(m_plan, std::nullopt))
        emit changed();
}

std::optional<int> EndgameSolve::secondsLeft() const
{
    return app::secondsLeft(m_done, m_sinceStart.elapsed());
}

} // namespace twenty48::app
