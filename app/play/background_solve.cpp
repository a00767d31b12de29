#include "app/play/background_solve.h"

namespace twenty48::app {

BackgroundSolve::BackgroundSolve(const coach::Coach& coach) : m_coach(coach)
{
    m_quietStart.setSingleShot(true);
    m_quietStart.setInterval(250);
    m_quietStart.callOnTimeout(this, &BackgroundSolve::progressChanged);
    connect(&m_worker, &Worker::failed, this, [this](const Failure& failure) {
        end(State::Failed);
        emit failed(failure);
    });
}

void BackgroundSolve::request(const Board& board, const Rules& rules)
{
    if (m_state != State::Idle && m_rules == rules)
        return;
    m_state = State::Running;
    m_rules = rules;
    m_done = 0;
    m_quietStart.start();
    m_worker.start([this, board, rules](const std::stop_token& stop, const Worker::Report& report) {
        const auto show = [this](double done) {
            m_done = done;
            emit progressChanged();
        };
        m_coach.prepare(board, rules, reportEachPercent(report, show), stop);
        report([this] {
            end(State::Idle);
            emit finished();
        });
    });
}

void BackgroundSolve::forgetFailure()
{
    if (m_state == State::Failed)
        m_state = State::Idle;
}

void BackgroundSolve::cancelUnlessFor(const Rules& rules)
{
    if (m_state != State::Running || m_rules == rules)
        return;
    m_worker.cancel();
    end(State::Idle);
}

std::optional<double> BackgroundSolve::progressFor(const Rules& rules) const
{
    const bool shows = m_state == State::Running && m_rules == rules && !m_quietStart.isActive();
    return shows ? std::optional(m_done) : std::nullopt;
}

void BackgroundSolve::end(State state)
{
    m_state = state;
    m_quietStart.stop();
    emit progressChanged();
}

} // namespace twenty48::app
