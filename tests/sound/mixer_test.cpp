#include "app/sound/mixer.h"
#include "engine/random.h"
#include "tests/support/suite.h"

#include <QTest>

using namespace twenty48;
using namespace twenty48::app;

class MixerTest : public QObject {
    Q_OBJECT

    using Samples = std::vector<float>;
    static constexpr std::array effects{Effect::Slide,     Effect::Blocked, Effect::Merge,
                                        Effect::Milestone, Effect::Win,     Effect::GameOver};

    static Samples rendered(Mixer& mixer, int count)
    {
        Samples samples(count);
        mixer.render(samples);
        return samples;
    }

    static Samples alone(Sound sound, float volume = 1)
    {
        Mixer mixer;
        mixer.setVolume(volume);
        mixer.play(sound);
        return rendered(mixer, Waveform(sound).sampleCount());
    }

    static float peakOf(std::span<const float> samples)
    {
        const auto [least, most] = std::ranges::minmax(samples);
        return std::max(-least, most);
    }

    /// A click is a jump between neighbours.
    static float largestJumpIn(const Samples& samples)
    {
        float jump = 0;
        for (std::size_t index = 1; index < samples.size(); ++index)
            jump = std::max(jump, std::abs(samples[index] - samples[index - 1]));
        return jump;
    }

    static int cyclesInATenthOfASecond(const Samples& samples)
    {
        int cycles = 0;
        for (int index = 1; index < samplesPerSecond / 10; ++index)
            cycles += samples[index - 1] < 0 && samples[index] >= 0 ? 1 : 0;
        return cycles;
    }

private slots:
    void eachSoundIsPromptSoftAndShort()
    {
        for (const Effect effect : effects) {
            for (const int rank : {0, 2, 11, Tile::maxRank}) {
                const Samples samples = alone({effect, Tile::fromRank(rank)});
                QVERIFY(peakOf(std::span(samples).first(samplesPerSecond / 200)) > 0.02F);
                QVERIFY(peakOf(samples) < 0.25F);
                QVERIFY(std::ssize(samples) <= (effect <= Effect::Merge ? samplesPerSecond * 2 / 5 : samplesPerSecond));
                QVERIFY(std::abs(samples.front()) < 0.001F && std::abs(samples.back()) < 0.001F);
            }
        }
    }

    void aMergeRisesWithItsTile()
    {
        int below = 0;
        for (int rank = 2; rank <= 17; ++rank) {
            const int cycles = cyclesInATenthOfASecond(alone({Effect::Merge, Tile::fromRank(rank)}));
            QVERIFY(cycles > below);
            below = cycles;
        }
        QCOMPARE(below, 263); // E7
    }

    void fastPlayNeitherClipsNorQueues()
    {
        Random random(Seed{1});
        Mixer mixer;
        for (int round = 0; round < 600; ++round) {
            for (int count = random.below(12); count > 0; --count)
                mixer.play({effects[random.below(effects.size())], Tile::fromRank(random.below(13))});
            QVERIFY(peakOf(rendered(mixer, 1 + random.below(600))) < 0.95F);
        }
        rendered(mixer, 256);
        rendered(mixer, samplesPerSecond);
        QCOMPARE(peakOf(rendered(mixer, 256)), 0.0F);
    }

    void aNewSoundTakesThePlaceOfTheLastWithoutAClick()
    {
        const Sound last{Effect::Merge, tileFour};
        const Samples expected = alone(last);
        Mixer mixer;
        Samples heard;
        for (int key = 0; key < 50; ++key) {
            mixer.play({Effect::Merge, Tile::fromRank(9)}); // Replaced before it has begun.
            mixer.play(last);
            std::ranges::copy(rendered(mixer, 500 + key), std::back_inserter(heard));
        }
        QVERIFY(largestJumpIn(heard) < 2 * largestJumpIn(expected));
        QCOMPARE(rendered(mixer, 1000), Samples(expected.begin() + 549, expected.begin() + 1549));
    }

    void theVolumeScalesAndSilences()
    {
        QCOMPARE(peakOf(alone({Effect::Blocked}, 0.125F)), peakOf(alone({Effect::Blocked})) / 64);
        Mixer mixer;
        mixer.play({Effect::Win});
        rendered(mixer, 500);
        mixer.setVolume(0);
        QVERIFY(peakOf(rendered(mixer, 256)) > 0);
        QCOMPARE(peakOf(rendered(mixer, 256)), 0.0F);
    }
};

TWENTY48_TEST(MixerTest)
#include "mixer_test.moc"
