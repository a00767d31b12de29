#include "app/sound/sdl_output.h"

#include <QOperatingSystemVersion>

#include <algorithm>
#include <bit>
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

} // namespace

SdlOutput::~SdlOutput()
{
    close();
    // SDL frees what it keeps for a thread only if it began that thread, or, from 2.0.16, when asked.
    if (auto* forgetThread = m_library.isLoaded() ? function<void()>("SDL_TLSCleanup") : nullptr)
        forgetThread();
}

bool SdlOutput::load()
{
    // Unix systems name the file with its version. Windows does not, and would seek that name in the working folder.
    const bool isVersioned = QOperatingSystemVersion::currentType() != QOperatingSystemVersion::Windows;
    m_library.setFileNameAndVersion(m_libraryName + "-2.0", 0);
    if (!isVersioned || !m_library.load())
        m_library.setFileName(m_libraryName);
    return std::ranges::all_of(sdlFunctions, [this](const char* name) { return m_library.resolve(name) != nullptr; });
}

std::optional<SoundFault> SdlOutput::open()
{
    if (!load())
        return SoundFault::NoLibrary;
    auto* setHint = function<int(const char*, const char*)>("SDL_SetHint");
    setHint("SDL_NO_SIGNAL_HANDLERS", "1");
    setHint("SDL_AUDIO_DEVICE_APP_NAME", "Twenty48");
    if (function<int(std::uint32_t)>("SDL_InitSubSystem")(sdlAudioSubsystem) != 0)
        return SoundFault::NoDevice;

    // No change to this is allowed, so SDL converts to whatever the device takes.
    const SdlAudioSpec wanted{samplesPerSecond, sdlFloatSamples, 1, 0, samplesInBuffer, 0, 0, fillFromMixer, &m_mixer};
    m_device = function<std::uint32_t(const char*, int, const SdlAudioSpec*, SdlAudioSpec*, int)>(
        "SDL_OpenAudioDevice")(nullptr, 0, &wanted, nullptr, 0);
    if (isOpen())
        return std::nullopt;
    function<void(std::uint32_t)>("SDL_QuitSubSystem")(sdlAudioSubsystem);
    return SoundFault::NoDevice;
}

void SdlOutput::start()
{
    function<void(std::uint32_t, int)>("SDL_PauseAudioDevice")(m_device, 0);
}

void SdlOutput::close()
{
    if (!isOpen())
        return;
    function<void(std::uint32_t)>("SDL_CloseAudioDevice")(std::exchange(m_device, 0));
    function<void(std::uint32_t)>("SDL_QuitSubSystem")(sdlAudioSubsystem);
}

} // namespace twenty48::app
