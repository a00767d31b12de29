#include "app/sound/mixer.h"

#include <algorithm>
#include <utility>

namespace twenty48::app {
namespace {

static_assert(std::atomic<Sound>::is_always_lock_free);

constexpr int fadeSamples = samplesPerSecond * 4 / 1000;

std::size_t channelOf(Effect effect)
{
    switch (effect) {
    case Effect::Merge:
        return 1;
    case Effect::Milestone:
        return 2;
    case Effect::Win:
    case Effect::GameOver:
        return 3;
    default:
        return 0;
    }
}

} // namespace

void Mixer::play(Sound sound)
{
    m_channels[channelOf(sound.effect)].waiting = sound;
}

void Mixer::dropWaiting()
{
    for (Channel& channel : m_channels)
        channel.waiting = Sound();
}

void Mixer::render(std::span<float> samples)
{
    const float gain = m_gain;
    if (std::ranges::all_of(m_channels, [](const Channel& channel) { return channel.playing.hasEnded(); }))
        m_gainHeard = gain;

    std::ranges::fill(samples, 0.0F);
    for (Channel& channel : m_channels) {
        const Sound sound = channel.fadeLeft == 0 ? channel.waiting.exchange({}) : Sound();
        if (sound.effect != Effect::None) {
            channel.leaving = std::exchange(channel.playing, {Waveform(sound)});
            channel.fadeLeft = fadeSamples;
        }
        for (float& sample : samples) {
            sample += channel.playing.next();
            if (channel.fadeLeft > 0)
                sample += channel.leaving.next() * static_cast<float>(--channel.fadeLeft) / fadeSamples;
        }
    }

    // A change of volume during a sound is spread out too.
    constexpr float mostChange = 1.0F / fadeSamples;
    for (float& sample : samples) {
        m_gainHeard = std::clamp(gain, m_gainHeard - mostChange, m_gainHeard + mostChange);
        sample *= m_gainHeard;
    }
}

} // namespace twenty48::app
