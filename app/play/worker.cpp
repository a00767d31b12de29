#include "app/play/worker.h"

#include <utility>

namespace twenty48::app {

Worker::~Worker()
{
    cancel();
}

void Worker::start(Job job)
{
    {
        const std::scoped_lock lock(m_mutex);
        std::exchange(m_latestJob, {}).request_stop();
        m_nextJob = std::move(job);
    }
    if (!m_thread.joinable())
        m_thread = std::jthread([this](const std::stop_token& quit) { serve(quit); });
    m_jobWaiting.notify_one();
}

void Worker::cancel()
{
    const std::scoped_lock lock(m_mutex);
    m_latestJob.request_stop();
    m_nextJob = nullptr;
}

void Worker::serve(const std::stop_token& quit)
{
    std::unique_lock lock(m_mutex);
    while (m_jobWaiting.wait(lock, quit, [this] { return m_nextJob != nullptr; })) {
        const Job job = std::exchange(m_nextJob, nullptr);
        const std::stop_token stop = m_latestJob.get_token();
        lock.unlock();
        job(stop, [&](std::function<void()> deliver) {
            const std::scoped_lock reporting(m_mutex);
            m_reports.push_back({stop, std::move(deliver)});
            QMetaObject::invokeMethod(this, "deliverReports", Qt::QueuedConnection);
        });
        lock.lock();
    }
}

void Worker::deliverReports()
{
    std::vector<Reported> reports;
    {
        const std::scoped_lock lock(m_mutex);
        reports.swap(m_reports);
    }
    for (const Reported& report : reports) {
        if (!report.job.stop_requested())
            report.deliver();
    }
}

} // namespace twenty48::app
