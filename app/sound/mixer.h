#pragma once

#include "engine/tile.h"

#include <array>
#include <atomic>
#include <cstdint>
#include <initializer_list>
#include <span>

namespace twenty48::app {

inline constexpr int samplesPerSecond = 48'000;

enum class Effect : std::uint8_t { None, Slide, Blocked, Merge, Milestone, Tick, Win, GameOver };

/// Aligned so that an atomic holds it without a lock.
struct alignas(2) Sound {
    Effect effect = Effect::None;
    /// A merge rises with it, and a milestone grows.
    Tile tile = {};
};

/// A sound as a function of time. It allocates nothing, so the audio thread may make one.
class Waveform {
public:
    /// Times are in seconds.
    struct Note {
        float hertz = 0;
        float gain = 0;
        float length = 0;
        float start = 0;
        /// The share of its pitch that it has lost by its end.
        float droop = 0;
        /// Noise up to `hertz`, in place of a tone.
        bool isNoise = false;
    };

    /// Silence.
    Waveform() = default;
    explicit Waveform(Sound sound);

    int sampleCount() const { return m_sampleCount; }
    /// From -1 to 1, and 0 after the end.
    float at(int sample) const;

private:
    void add(const Note& note);
    /// Notes of the scale, one after another. The last rings on.
    void addRun(std::initializer_list<int> degrees, float spacing, float gain, float lastLength);

    std::array<Note, 6> m_notes{};
    int m_noteCount = 0;
    int m_sampleCount = 0;
};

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
