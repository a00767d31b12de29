#include "app/sound/speaker.h"

#include <QLibrary>
#include <QOperatingSystemVersion>

#include <algorithm>
#include <bit>
#include <condition_variable>
#include <mutex>
#include <optional>
#include <system_error>
#include <utility>

namespace twenty48::app {
namespace {

// The little of SDL 2's frozen binary interface that is used here, so that building needs no part of SDL.
struct SdlAudioSpec {
    int frequency;
    std::uint16_t format;
    std::uint8_t channels;
    std::uint8_t silence;
    std::uint16_t samples;
    std::uint16_t padding;
    std::uint32_t size;
    void (*callback)(void* context, std::uint8_t* bytes, int count);
    void* context;
};
constexpr std::uint32_t sdlAudioSubsystem = 0x10;
constexpr std::uint16_t sdlFloatSamples = std::endian::native == std::endian::little ? 0x8120 : 0x9120;
constexpr std::array sdlFunctions{"SDL_SetHint",         "SDL_InitSubSystem",    "SDL_QuitSubSystem",
                                  "SDL_OpenAudioDevice", "SDL_PauseAudioDevice", "SDL_CloseAudioDevice"};

/// About 11 ms. Half of that is quicker, but crackles while the processors are busy, as they are when the coach thinks.
constexpr std::uint16_t samplesInBuffer = 512;

void fillFromMixer(void* mixer, std::uint8_t* bytes, int count)
{
    static_cast<Mixer*>(mixer)->render({reinterpret_cast<float*>(bytes), count / sizeof(float)});
}

/// The default audio device, through SDL 2, which is loaded by the first `open`. Its calls can block for long.
class SdlOutput {
public:
    SdlOutput(Mixer& mixer, const QString& library) : m_mixer(mixer)
    {
        // Windows has no version in the file's name, and would seek such a name in the working folder.
        if (QOperatingSystemVersion::currentType() == QOperatingSystemVersion::Windows)
            m_library.setFileName(library);
        else
            m_library.setFileNameAndVersion(library + "-2.0", 0);
    }

    ~SdlOutput()
    {
        // SDL frees what it keeps for a thread only if it began that thread, or, from 2.0.16, when asked.
        if (auto* forgetThread = m_library.isLoaded() ? function<void()>("SDL_TLSCleanup") : nullptr)
            forgetThread();
    }

    Q_DISABLE_COPY_MOVE(SdlOutput)

    /// The device asks the mixer for nothing until `start`.
    std::optional<SoundFault> open()
    {
        if (!std::ranges::all_of(sdlFunctions, [this](const char* name) { return m_library.resolve(name) != nullptr; }))
            return SoundFault::NoLibrary;
        auto* setHint = function<int(const char*, const char*)>("SDL_SetHint");
        setHint("SDL_NO_SIGNAL_HANDLERS", "1");
        setHint("SDL_AUDIO_DEVICE_APP_NAME", "Twenty48");
        // Or SDL leaves Windows' timer ticking every millisecond, which costs battery.
        setHint("SDL_TIMER_RESOLUTION", "0");
        if (function<int(std::uint32_t)>("SDL_InitSubSystem")(sdlAudioSubsystem) != 0)
            return SoundFault::NoDevice;

        // No change to this is allowed, so SDL converts to whatever the device takes.
        const SdlAudioSpec wanted{samplesPerSecond, sdlFloatSamples, 1, 0, samplesInBuffer, 0, 0,
                                  fillFromMixer,    &m_mixer};
        m_device = function<std::uint32_t(const char*, int, const SdlAudioSpec*, SdlAudioSpec*, int)>(
            "SDL_OpenAudioDevice")(nullptr, 0, &wanted, nullptr, 0);
        if (m_device != 0)
            return std::nullopt;
        function<void(std::uint32_t)>("SDL_QuitSubSystem")(sdlAudioSubsystem);
        return SoundFault::NoDevice;
    }

    void start() { function<void(std::uint32_t, int)>("SDL_PauseAudioDevice")(m_device, 0); }

    /// Ends SDL's threads and its connection to the sound server too.
    void close()
    {
        function<void(std::uint32_t)>("SDL_CloseAudioDevice")(m_device);
        function<void(std::uint32_t)>("SDL_QuitSubSystem")(sdlAudioSubsystem);
    }

private:
    template <typename Signature>
    Signature* function(const char* name)
    {
        return reinterpret_cast<Signature*>(m_library.resolve(name));
    }

    Mixer& m_mixer;
    QLibrary m_library;
    std::uint32_t m_device = 0;
};

} // namespace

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
