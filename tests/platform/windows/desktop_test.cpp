#include "app/common/locations.h"
#include "app/platform/desktop_watcher.h"
#include "app/platform/file_system.h"
#include "app/platform/keyboard.h"
#include "tests/support/suite.h"
#include "tests/support/windows/imports.h"

#include <QAbstractEventDispatcher>
#include <QScopeGuard>
#include <QSettings>
#include <QTemporaryDir>
#include <QTest>

#include <optional>

#include <shlobj.h>
#include <windows.h>

using namespace twenty48::app::platform;
using namespace twenty48::testing;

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

    static inline decltype(GetSysColor)* realColour = nullptr;

    /// The light contrast theme of Windows 11.
    static DWORD WINAPI desertColour(int element)
    {
        return element == COLOR_WINDOW       ? RGB(0xff, 0xfa, 0xef)
               : element == COLOR_WINDOWTEXT ? RGB(0x3d, 0x3d, 0x3d)
               : element == COLOR_HIGHLIGHT  ? RGB(0x90, 0x39, 0x09)
                                             : realColour(element);
    }

    static void setInRegistry(const QString& name, int value)
    {
        QSettings(R"(HKEY_CURRENT_USER\Software\Microsoft\Windows\CurrentVersion)", QSettings::NativeFormat)
            .setValue(name, value);
    }

    /// As Qt's Windows plugin passes on what a window is sent. The offscreen one has no real windows.
    static void broadcast(UINT kind)
    {
        MSG message{};
        message.message = kind;
        qintptr result = 0;
        QVERIFY(!QAbstractEventDispatcher::instance()->filterNativeEvent("windows_generic_MSG", &message, &result));
    }

    static QString knownFolder(const KNOWNFOLDERID& id)
    {
        wchar_t* path = nullptr;
        const auto release = qScopeGuard([&] { CoTaskMemFree(path); });
        SHGetKnownFolderPath(id, KF_FLAG_DONT_VERIFY, nullptr, &path);
        return QString::fromWCharArray(path);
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
        QVERIFY(replaceImport(nullptr, "GetSysColor", desertColour, realColour));
        expected.highContrast = contrastIsOn = true;
        expected.contrastColours = {0xfffaef, 0x3d3d3d, 0x903909};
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

    void theDataAndTheCacheStayWhereEveryReleaseHasHadThem()
    {
        const auto areIn = [](const QString& roaming, const QString& local) {
            return dataFolder() == QDir::cleanPath(roaming) + "/twenty48" &&
                   QDir(twenty48::app::cacheFolder()).path() == QDir::cleanPath(local) + "/twenty48" &&
                   spareFolders() == QStringList{QDir::cleanPath(local) + "/twenty48-unsaved"};
        };
        const QString roaming = qEnvironmentVariable("APPDATA");
        const QString local = qEnvironmentVariable("LOCALAPPDATA");
        QVERIFY(areIn(roaming, local));

        const auto setVariables = [](const QString& data, const QString& cache) {
            _wputenv_s(L"APPDATA", data.toStdWString().c_str());
            _wputenv_s(L"LOCALAPPDATA", cache.toStdWString().c_str());
        };
        const auto restore = qScopeGuard([&] { setVariables(roaming, local); });
        setVariables({}, {});
        QVERIFY(areIn(knownFolder(FOLDERID_RoamingAppData), knownFolder(FOLDERID_LocalAppData)));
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
