#pragma once

#include <functional>
#include <future>

namespace twenty48::app {

/// Disk work on a thread that lasts no longer than the work, so that an idle game has nothing to wake.
class Chore {
public:
    bool isRunning() const
    {
        return m_done.valid() && m_done.wait_for(std::chrono::seconds(0)) != std::future_status::ready;
    }

    /// After the one before. With no memory for a thread, it does the work at once.
    void start(const std::function<void()>& work)
    {
        wait();
        try {
            m_done = std::async(std::launch::async, work);
        } catch (const std::system_error&) {
            work();
        }
    }

    void wait()
    {
        if (m_done.valid())
            m_done.wait();
    }

private:
    /// Its destructor waits too.
    std::future<void> m_done;
};

} // namespace twenty48::app
