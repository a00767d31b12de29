#pragma once

#include "app/common/failure.h"

#include <QObject>

#include <condition_variable>
#include <functional>
#include <mutex>
#include <stop_token>
#include <thread>
#include <vector>

namespace twenty48::app {

/// Runs one job at a time off the window's thread. A new job cancels the last, and nothing that a cancelled job
/// reported is delivered, which is why stale answers never show.
class Worker : public QObject {
    Q_OBJECT

public:
    /// Hands a function to the thread that owns the worker.
    using Report = std::function<void(std::function<void()>)>;
    using Job = std::function<void(const std::stop_token&, const Report&)>;

    ~Worker() override;

    void start(Job job);
    void cancel();

signals:
    /// The latest job or one of its reports threw, or there was no thread for it. The worker is still usable.
    void failed(const twenty48::app::Failure& failure);

private:
    struct Reported {
        std::stop_token job;
        std::function<void()> deliver;
    };

    void serve(const std::stop_token& quit);
    /// Call it while handling the exception.
    void noteFailure(const std::stop_token& job);
    Q_INVOKABLE void deliverReports();

    std::mutex m_mutex;
    std::condition_variable_any m_jobWaiting;
    Job m_nextJob;
    std::stop_source m_latestJob;
    std::vector<Reported> m_reports;
    /// Apart from the reports, so that keeping it needs no memory.
    std::exception_ptr m_thrown;
    /// Started with the first job, and last here so that it is joined first.
    std::jthread m_thread;
};

} // namespace twenty48::app
