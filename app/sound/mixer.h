#pragma once

#include "app/sound/synthesis.h"

#include <atomic>
#include <span>

namespace twenty48::app {

/// Has one channel for each kind of sound, on which a new sound takes the place of the last. So nothing queues however
/// fast the play, and the sum has a bound. One thread may render while others call the rest, and none ever waits.
class Mixer {
public:
    void play(Sound sound);
    /// Forgets the sounds that have not begun.
    void dropWaiting();
    /// 0 to 1, as the ear judges it.
    void setVolume(float volume) { m_gain = volume * volume; }

    void render(std::span<float> samples);

private:
    struct Voice {
        Waveform waveform;
        int position = 0;

        bool hasEnded() const { return position >= waveform.sampleCount(); }
        float next() { return hasEnded() ? 0 : waveform.at(position++); }
    };

    struct Channel {
        std::atomic<Sound> waiting;
        Voice playing;
        /// The one that was replaced fades out, since a cut would click.
        Voice leaving;
        int fadeLeft = 0;
    };

    std::array<Channel, 4> m_channels;
    std::atomic<float> m_gain = 1;
    float m_gainHeard = 1;
};

} // namespace twenty48::app
