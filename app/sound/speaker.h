#pragma once

#include "app/sound/mixer.h"

#include <QObject>

#include <chrono>
#include <cstdint>
#include <functional>
#include <memory>
#include <thread>

namespace twenty48::app {

enum class SoundFault : std::uint8_t { NoLibrary, NoDevice };

/// Plays sounds, and never keeps its caller waiting. A thread of its own, begun by the first sound, opens the device
/// when there is something to play and closes it in a silence.
class Speaker : public QObject {
public:
    struct Options {
        /// Longer than any sound, and than most pauses for thought.
        std::chrono::milliseconds restAfter{4000};
        /// A device that is slower than this to open begins with the next sound.
        std::chrono::milliseconds staleAfter{200};
        /// The stem of SDL's file name.
        QString library = QStringLiteral("SDL2");
    };

    /// `onFault` comes from the event loop. The next try is at the first sound after `restAfter`.
    Speaker(const Options& options, std::function<void(SoundFault)> onFault);
    ~Speaker() override;

    void play(Sound sound);
    /// 0 to 1. It applies to what is sounding too.
    void setVolume(float volume);
    bool isDeviceOpen() const;

private:
    class Device;

    /// Shared with the thread, which is left behind if the sound server hangs.
    std::shared_ptr<Device> m_device;
    std::thread m_thread;
    std::function<void(SoundFault)> m_onFault;
};

} // namespace twenty48::app
