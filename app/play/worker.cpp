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
        m_thrown = nullptr;
    }
    try {
        if (!m_thread.joinable())
            m_thread = std::jthread([this](const std::stop_token& quit) { serve(quit); });
    } catch (...) {
        noteFailure(m_latestJob.get_token());
    }
    m_jobWaiting.notify_one();
}

void Worker::cancel()
{
    const std::scoped_lock lock(m_mutex);
    m_latestJob.request_stop();
    m_nextJob = nullptr;
    m_thrown = nullptr;
}

void Worker::serve(const std::stop_token& quit)
{
    std::unique_lock lock(m_mutex);
    while (m_jobWaiting.wait(lock, quit, [this] { return m_nextJob != nullptr; })) {
        const Job job = std::exchange(m_nextJob, nullptr);
        const std::stop_token stop = m_latestJob.get_token();
        lock.unlock();
        try {
            job(stop, [&](std::function<void()> deliver) {
                const std::scoped_lock reporting(m_mutex);
                m_reports.push_back({stop, std::move(deliver)});
                QMetaObject::invokeMethod(this, "deliverReports", Qt::QueuedConnection);
            });
        } catch (...) {
            noteFailure(stop);
        }
        lock.lock();
    }
}

void Worker::noteFailure(const std::stop_token& job)
{
    const std::scoped_lock lock(m_mutex);
    if (job.stop_requested())
        return;
    m_thrown = std::current_exception();
    try {
        QMetaObject::invokeMethod(this, "deliverReports", Qt::QueuedConnection);
    } catch (const std::bad_alloc&) {
        return; // With no room even for an event, silence is better than an abort.
    }
}

void Worker::deliverReports()
{
    std::vector<Reported> reports;
    std::exception_ptr thrown;
    const std::stop_token latest = m_latestJob.get_token();
    {
        const std::scoped_lock lock(m_mutex);
        reports.swap(m_reports);
        thrown = std::exchange(m_thrown, nullptr);
    }
    try {
        for (const Reported& report : reports) {
            if (!report.job.stop_requested())
                report.deliver();
        }
        if (!thrown || latest.stop_requested())
            return;
    } catch (...) {
        thrown = std::current_exception();
    }
    cancel();
    emit failed(Failure::of(thrown));
}

} // namespace twenty48::app
