#include "app/platform/alarm.h"
#include "app/platform/desktop_watcher.h"
#include "app/platform/folder_lock.h"
#include "app/platform/keyboard.h"
#include "tests/support/suite.h"
#include "tests/support/windows/imports.h"

#include <QElapsedTimer>
#include <QSettings>
#include <QTemporaryDir>
#include <QTest>

#include <optional>

#include <windows.h>

using namespace twenty48::app::platform;
using namespace twenty48::testing;
using namespace std::chrono_literals;

class DesktopTest : public QObject {
    Q_OBJECT

    /// These two are the whole session's, so a test must not really set them.
    static inline bool contrastIsOn = false;
    static inline bool animationIsOn = true;
    static inline decltype(SystemParametersInfoW)* realParameter = nullptr;

    static BOOL WINAPI mockParameter(UINT subject, UINT number, void* answer, UINT flags)
    {
        // The real one must know the question, and accept the form of it.
        if (!realParameter(subject, number, answer, flags))
            return FALSE;
        if (subject == SPI_GETHIGHCONTRAST)
            static_cast<HIGHCONTRASTW*>(answer)->dwFlags = HCF_AVAILABLE | (contrastIsOn ? HCF_HIGHCONTRASTON : 0);
        if (subject == SPI_GETCLIENTAREAANIMATION)
            *static_cast<BOOL*>(answer) = animationIsOn;
        return TRUE;
    }

    static void setInRegistry(const QString& name, int value)
    {
        QSettings(R"(HKEY_CURRENT_USER\Software\Microsoft\Windows\CurrentVersion)", QSettings::NativeFormat)
            .setValue(name, value);
    }

    /// To this thread's top-level windows alone.
    static void broadcast(UINT message)
    {
        const auto send = [](HWND window, LPARAM sent) -> BOOL {
            SendMessageW(window, static_cast<UINT>(sent), 0, 0);
            return TRUE;
        };
        EnumThreadWindows(GetCurrentThreadId(), send, message);
    }

private slots:
    void theSettingsAreFollowedAsTheyChange()
    {
        QVERIFY(replaceImport(nullptr, "SystemParametersInfoW", mockParameter, realParameter));
        DesktopWatcher watcher;
        QList<DesktopSettings> heard;
        connect(&watcher, &DesktopWatcher::changed, [&](const DesktopSettings& settings) { heard << settings; });
        DesktopSettings expected{.dark = true};
        watcher.start(expected);
        QTRY_VERIFY(heard == QList{expected});

        const auto isHeard = [&] {
            heard.clear();
            broadcast(WM_SETTINGCHANGE);
            return QTest::qWaitFor([&] { return heard == QList{expected}; });
        };
        for (const bool dark : {false, true}) {
            setInRegistry("Themes/Personalize/AppsUseLightTheme", dark ? 0 : 1);
            expected.dark = dark;
            QVERIFY(isHeard());
        }
        expected.highContrast = contrastIsOn = true;
        QVERIFY(isHeard());
        animationIsOn = false;
        expected.reducedMotion = true;
        QVERIFY(isHeard());
        setInRegistry("PrecisionTouchPad/ScrollDirection", 0);
        expected.naturalScrolling = true;
        QVERIFY(isHeard());

        broadcast(WM_SETTINGCHANGE);
        QTest::qWait(50);
        QCOMPARE(heard.size(), 1);
    }

    void theAlarmRingsOnceAtItsLatestTimeAndWhenTheClockIsSet()
    {
        int rings = 0;
        Alarm alarm([&] { ++rings; });
        QElapsedTimer clock;
        clock.start();
        alarm.ringIn(1h);
        alarm.ringIn(200ms);
        QTRY_COMPARE(rings, 1);
        QVERIFY(clock.elapsed() >= 180);
        alarm.ringIn(24h);
        QTest::qWait(300);
        QCOMPARE(rings, 1);
        broadcast(WM_TIMECHANGE);
        QTRY_COMPARE(rings, 2);
    }

    void theKeyboardIsReadByPlace()
    {
        const Keyboard keyboard = readKeyboard();
        QVERIFY(keyboard.active == 0U && keyboard.scanCodeOffset == 0);
        int letters = 0;
        for (const auto& [place, key] : keyboard.layouts.at(0)) {
            if (!QChar::isLetter(key.plain))
                continue;
            ++letters;
            // Back from the character to its key.
            const UINT virtualKey = VkKeyScanW(static_cast<wchar_t>(key.plain)) & 0xff;
            QCOMPARE(MapVirtualKeyW(virtualKey, MAPVK_VK_TO_VSC), static_cast<UINT>(place));
            QVERIFY(key.shifted != key.plain);
        }
        QVERIFY(letters >= 26);
    }

    void aFolderIsLockedHoweverItsNameIsWritten()
    {
        const QTemporaryDir folder;
        const QTemporaryDir other;
        std::optional<FolderLock> first(folder.path());
        FolderLock second(QDir::toNativeSeparators(folder.path()).toUpper() + "\\.");
        QVERIFY(first->tryLock() && first->tryLock() && !second.tryLock());
        QVERIFY(FolderLock(other.path()).tryLock());
        first.reset();
        QVERIFY(second.tryLock() && QDir(folder.path()).isEmpty());
    }
};

TWENTY48_TEST(DesktopTest)
#include "desktop_test.moc"
