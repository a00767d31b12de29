#pragma once

#include "app/sound/mixer.h"

#include <QLibrary>

#include <cstdint>
#include <optional>

namespace twenty48::app {

enum class SoundFault : std::uint8_t { NoLibrary, NoDevice };

/// The default audio device, through SDL 2, which is loaded by the first `open`. Both calls can block for long.
class SdlOutput {
public:
    /// `library` is the stem of SDL's file name.
    SdlOutput(Mixer& mixer, const QString& library) : m_mixer(mixer), m_libraryName(library) {}
    ~SdlOutput();
    Q_DISABLE_COPY_MOVE(SdlOutput)

    bool isOpen() const { return m_device != 0; }
    /// The device asks the mixer for nothing until `start`.
    std::optional<SoundFault> open();
    void start();
    /// Ends SDL's threads and its connection to the sound server too.
    void close();

private:
    bool load();
    template <typename Signature>
    Signature* function(const char* name)
    {
        return reinterpret_cast<Signature*>(m_library.resolve(name));
    }

    Mixer& m_mixer;
    QString m_libraryName;
    QLibrary m_library;
    std::uint32_t m_device = 0;
};

} // namespace twenty48::app
