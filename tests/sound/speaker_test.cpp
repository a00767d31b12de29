#include "app/sound/mixer.h"
#include "app/sound/speaker.h"
#include "tests/support/suite.h"
#include "tests/support/system.h"

#include <QLibrary>
#include <QTemporaryDir>
#include <QTest>

using namespace twenty48;
using namespace twenty48::app;
using namespace twenty48::testing;
using namespace std::chrono_literals;

/// SDL's "disk" driver stands in for the device, and writes what it is given to a file.
class SpeakerTest : public QObject {
    Q_OBJECT

    QString m_startFolder = QDir::currentPath();
    QTemporaryDir m_folder;
    QLibrary m_sdl{onWindows ? "SDL2" : "SDL2-2.0", onWindows ? "" : "0"};
    std::optional<SoundFault> m_fault;

    QString recordingPath() const { return m_folder.filePath("recording"); }

    /// Empty while it cannot be read, as on Windows until SDL has closed it.
    QByteArray recording() const
    {
        QFile file(recordingPath());
        return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
    }

    auto noteFault()
    {
        return [this](SoundFault fault) { m_fault = fault; };
    }

    /// From just after the fade of any sound before it.
    static QByteArray pieceOf(Sound sound)
    {
        Mixer mixer;
        mixer.play(sound);
        std::array<float, 256> samples{};
        mixer.render(samples);
        return QByteArray(reinterpret_cast<const char*>(samples.data()), sizeof samples).right(50 * sizeof(float));
    }

private slots:
    void initTestCase()
    {
        if (!m_sdl.load())
            QSKIP("SDL 2 is not installed");
        // On Windows SDL reads a variable in the system's code page, so the names in it are relative.
        QVERIFY(QDir::setCurrent(m_folder.path()));
    }

    void cleanupTestCase() { QDir::setCurrent(m_startFolder); }

    void init()
    {
        m_fault.reset();
        QFile::remove(recordingPath());
        qputenv("SDL_AUDIODRIVER", "disk");
        qputenv("SDL_DISKAUDIOFILE", "recording");
    }

    void theDeviceOpensForASoundAndRestsAfterIt()
    {
        Speaker speaker({.restAfter = 300ms, .staleAfter = 1h}, noteFault());
        for (const Sound sound : {Sound{Effect::Blocked}, Sound{Effect::Slide}}) {
            QVERIFY(!speaker.isDeviceOpen());
            // It is played again in case a busy machine let the device rest before it had run.
            for (int tries = 0; !recording().contains(pieceOf(sound)); ++tries) {
                QVERIFY(tries < 10);
                QTRY_VERIFY((speaker.play(sound), speaker.isDeviceOpen()));
                QTRY_VERIFY(!speaker.isDeviceOpen() && !recording().isEmpty());
            }
        }
        QVERIFY(!m_fault);
    }

    void aSoundThatWouldComeLateIsDropped()
    {
        {
            Speaker speaker({.restAfter = 1h, .staleAfter = 0ms}, noteFault());
            speaker.play({Effect::Blocked});
            QTRY_VERIFY(QFileInfo(recordingPath()).size() > 20'000);
        }
        QTRY_VERIFY(recording().size() > 20'000);
        const QByteArray heard = recording();
        QCOMPARE(heard.count('\0'), heard.size());
    }

    void sdlIsToldToLeaveTheSystemsTimerAlone()
    {
        Speaker speaker({.restAfter = 1h}, noteFault());
        speaker.play({Effect::Slide});
        QTRY_VERIFY(speaker.isDeviceOpen());
        auto* hint = reinterpret_cast<const char* (*)(const char*)>(m_sdl.resolve("SDL_GetHint"));
        QCOMPARE(hint("SDL_TIMER_RESOLUTION"), "0");
    }

    void aMissingLibraryIsReported()
    {
        Speaker speaker({.library = "twenty48-no-such-library"}, noteFault());
        speaker.play({Effect::Win});
        QTRY_VERIFY(m_fault == SoundFault::NoLibrary);
    }

    void aMissingDeviceIsReportedAndTriedAgain()
    {
        qputenv("SDL_DISKAUDIOFILE", "unplugged/recording");
        Speaker speaker({.restAfter = 100ms}, noteFault());
        speaker.play({Effect::Win});
        QTRY_VERIFY(m_fault == SoundFault::NoDevice);
        QDir().mkdir("unplugged");
        QTRY_VERIFY((speaker.play({Effect::Slide}), speaker.isDeviceOpen()));
    }
};

TWENTY48_TEST(SpeakerTest)
#include "speaker_test.moc"
