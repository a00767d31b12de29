#include "app/sound/speaker.h"

#include <condition_variable>
#include <mutex>
#include <system_error>

namespace twenty48::app {

/// The mutex is never held while SDL is called.
class Speaker::Device {
public:
    Device(Speaker& owner, Options options) : m_owner(&owner), m_options(std::move(options)) {}

    Mixer mixer;
    std::atomic<bool> isOpen = false;

    void wake()
    {
        const std::scoped_lock lock(m_mutex);
        m_lastSound = Clock::now();
        if (!std::exchange(m_isWanted, true))
            m_changed.notify_all();
    }

    void serve()
    {
        SdlOutput output(mixer, m_options.library);
        while (waitForSound()) {
            if (const std::optional<SoundFault> fault = output.open()) {
                waitAfter(*fault);
                continue;
            }
            if (isLate())
                mixer.dropWaiting();
            output.start();
            isOpen = true;
            waitForSilence();
            output.close();
            isOpen = false;
        }
        const std::scoped_lock lock(m_mutex);
        m_hasEnded = true;
        m_changed.notify_all();
    }

    /// False if `serve` has not ended by then.
    bool quitWithin(std::chrono::milliseconds patience)
    {
        std::unique_lock lock(m_mutex);
        m_owner = nullptr;
        m_changed.notify_all();
        return m_changed.wait_for(lock, patience, [this] { return m_hasEnded; });
    }

private:
    using Clock = std::chrono::steady_clock;

    bool waitForSound()
    {
        std::unique_lock lock(m_mutex);
        m_changed.wait(lock, [this] { return m_isWanted || !m_owner; });
        return m_owner != nullptr;
    }

    bool isLate()
    {
        const std::scoped_lock lock(m_mutex);
        return Clock::now() - m_lastSound > m_options.staleAfter;
    }

    void waitForSilence()
    {
        std::unique_lock lock(m_mutex);
        while (m_owner && Clock::now() < m_lastSound + m_options.restAfter)
            m_changed.wait_until(lock, m_lastSound + m_options.restAfter);
        m_isWanted = false;
    }

    void waitAfter(SoundFault fault)
    {
        std::unique_lock lock(m_mutex);
        if (m_owner)
            QMetaObject::invokeMethod(
                m_owner, [owner = m_owner, fault] { owner->m_onFault(fault); }, Qt::QueuedConnection);
        m_changed.wait_for(lock, m_options.restAfter, [this] { return !m_owner; });
        mixer.dropWaiting();
        m_isWanted = false;
    }

    std::mutex m_mutex;
    std::condition_variable m_changed;
    /// Null once it has asked to quit.
    Speaker* m_owner;
    const Options m_options;
    Clock::time_point m_lastSound;
    bool m_isWanted = false;
    bool m_hasEnded = false;
};

Speaker::Speaker(const Options& options, std::function<void(SoundFault)> onFault)
    : m_device(std::make_shared<Device>(*this, options)), m_onFault(std::move(onFault))
{
}

Speaker::~Speaker()
{
    if (!m_thread.joinable())
        return;
    if (m_device->quitWithin(std::chrono::seconds(1)))
        m_thread.join();
    else
        m_thread.detach();
}

void Speaker::play(Sound sound)
{
    m_device->mixer.play(sound);
    m_device->wake();
    try {
        if (!m_thread.joinable())
            m_thread = std::thread(&Device::serve, m_device);
    } catch (const std::system_error&) {
        m_onFault(SoundFault::NoDevice); // There is no memory for a thread.
    }
}

void Speaker::setVolume(float volume)
{
    m_device->mixer.setVolume(volume);
}

bool Speaker::isDeviceOpen() const
{
    return m_device->isOpen;
}

} // namespace twenty48::app
