#include "app/sound/mixer.h"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <utility>

namespace twenty48::app {
namespace {

/// A major pentatonic scale up from E4, so that any notes that overlap agree.
float hertzOfDegree(int degree)
{
    constexpr std::array semitones{0, 2, 4, 7, 9};
    const int shifted = degree + 5;
    const int aboveE3 = shifted / 5 * 12 + semitones[shifted % 5];
    return 164.81F * std::exp2(static_cast<float>(aboveE3) / 12);
}

/// A smooth line through random heights, one for each cycle: a hiss with no sharp edge.
float noiseAt(float cycles)
{
    const auto heightAt = [](std::uint32_t place) {
        place = (place + 1) * 0x9E3779B1U;
        place = (place ^ place >> 15) * 0x85EBCA6BU;
        return static_cast<float>(place >> 16) / 32768 - 1;
    };
    const auto whole = static_cast<std::uint32_t>(cycles);
    const float part = cycles - static_cast<float>(whole);
    return std::lerp(heightAt(whole), heightAt(whole + 1), part * part * (3 - 2 * part));
}

/// Like a struck wooden bar: a quick rise, a long fall, and an overtone that dies first.
float levelOf(const Waveform::Note& note, float seconds)
{
    constexpr float attack = 0.004F;
    const float progress = seconds / note.length;
    if (progress <= 0 || progress >= 1)
        return 0;
    const float fall = (1 - progress) * (1 - progress) * (1 - progress);
    const float level = note.gain * std::min(1.0F, seconds / attack) * fall;
    const float cycles = note.hertz * seconds * (1 - note.droop * progress / 2);
    if (note.isNoise)
        return level * noiseAt(cycles);
    const float angle = 2 * std::numbers::pi_v<float> * cycles;
    return level * (0.8F * std::sin(angle) + 0.2F * fall * std::sin(2 * angle));
}

static_assert(std::atomic<Sound>::is_always_lock_free);

constexpr int fadeSamples = samplesPerSecond * 4 / 1000;

std::size_t channelOf(Effect effect)
{
    switch (effect) {
    case Effect::Merge:
        return 1;
    case Effect::Milestone:
    case Effect::Tick:
        return 2;
    case Effect::Win:
    case Effect::GameOver:
        return 3;
    default:
        return 0;
    }
}

} // namespace

// The gains are such that the mixer's channels, all at their loudest, stay short of full scale.
Waveform::Waveform(Sound sound)
{
    // 4 is the lowest note. Beyond 131072 it would only get shrill.
    const int degree = std::clamp(sound.tile.rank() - 2, 0, 15);
    switch (sound.effect) {
    case Effect::None:
        break;
    case Effect::Slide:
        add({.hertz = 2600, .gain = 0.1F, .length = 0.09F, .droop = 0.6F, .isNoise = true});
        break;
    case Effect::Blocked:
        add({.hertz = 190, .gain = 0.2F, .length = 0.11F, .droop = 0.4F});
        break;
    case Effect::Merge: {
        // The ear finds high notes louder, and a large tile deserves to ring for longer.
        const float size = static_cast<float>(degree) / 15;
        add({.hertz = hertzOfDegree(degree), .gain = 0.26F - 0.12F * size, .length = 0.16F + 0.2F * size});
        break;
    }
    case Effect::Milestone:
        if (sound.tile.value() >= 1024)
            addRun({5, 7, 8, 10}, 0.07F, 0.16F, 0.5F);
        else if (sound.tile.isEmpty())
            addRun({8, 10}, 0.09F, 0.16F, 0.4F);
        else
            addRun({5, 7, 8}, 0.07F, 0.16F, 0.36F);
        break;
    case Effect::Tick:
        add({.hertz = hertzOfDegree(10), .gain = 0.1F, .length = 0.06F});
        break;
    case Effect::Win:
        addRun({0, 3, 5, 7, 8, 10}, 0.08F, 0.18F, 0.58F);
        break;
    case Effect::GameOver:
        addRun({2, 1, -1}, 0.16F, 0.18F, 0.55F);
        break;
    }
}

void Waveform::add(const Note& note)
{
    m_notes.at(m_noteCount++) = note;
    m_sampleCount = std::max(m_sampleCount, static_cast<int>(std::ceil((note.start + note.length) * samplesPerSecond)));
}

void Waveform::addRun(std::initializer_list<int> degrees, float spacing, float gain, float lastLength)
{
    float start = 0;
    for (const int& degree : degrees) {
        const bool isLast = &degree + 1 == degrees.end();
        add({.hertz = hertzOfDegree(degree),
             .gain = gain,
             .length = isLast ? lastLength : 3 * spacing,
             .start = start});
        start += spacing;
    }
}

float Waveform::at(int sample) const
{
    const float seconds = static_cast<float>(sample) / samplesPerSecond;
    float level = 0;
    for (const Note& note : std::span(m_notes).first(m_noteCount))
        level += levelOf(note, seconds - note.start);
    return level;
}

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
