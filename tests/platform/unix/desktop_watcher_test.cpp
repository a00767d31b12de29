#include "app/platform/desktop_watcher.h"
#include "tests/platform/unix/mock_desktop.h"
#include "tests/support/suite.h"

#include <QDir>
#include <QGuiApplication>
#include <QTest>

using namespace twenty48::app::platform;
using namespace twenty48::testing;

class DesktopWatcherTest : public QObject {
    Q_OBJECT

    static constexpr int patience = 30'000;
    static constexpr const char* appearance = "org.freedesktop.appearance";

    PrivateBus m_bus;
    QByteArray m_searchPath = qgetenv("PATH");
    std::optional<DesktopWatcher> m_watcher;
    QList<DesktopSettings> m_reports;

    void watch(const DesktopSettings& assumed = {})
    {
        m_watcher.emplace();
        connect(&*m_watcher, &DesktopWatcher::changed, this, [this](const DesktopSettings& now) { m_reports << now; });
        m_watcher->start(assumed);
    }

    bool comesTo(const DesktopSettings& expected)
    {
        return QTest::qWaitFor([&] { return m_reports.endsWith(expected); }, patience);
    }

    static void comeBackToTheWindow() { emit qGuiApp->applicationStateChanged(Qt::ApplicationActive); }

private slots:
    void cleanup()
    {
        m_watcher.reset();
        m_reports.clear();
        qunsetenv("XDG_CURRENT_DESKTOP");
        qputenv("PATH", m_searchPath);
    }

    void withNoPortalWhatWasAssumedHolds()
    {
        watch({.dark = true});
        QVERIFY(comesTo({.dark = true}));
    }

    void onlyRealChangesAreReported()
    {
        MockDesktop desktop({{appearance, {{"color-scheme", 2U}, {"contrast", 1U}}}});
        watch({.dark = true});
        QVERIFY(comesTo({.highContrast = true}));
        desktop.announce("org.gnome.desktop.interface", "font-name", "Cantarell 11");
        desktop.announce(appearance, "color-scheme", 1U);
        QVERIFY(comesTo({.dark = true, .highContrast = true}));
        QCOMPARE(m_reports.size(), 2);
    }

    void highContrastIsFollowedOnGnome43()
    {
        const QString accessibility = "org.gnome.desktop.a11y.interface";
        MockDesktop desktop({{appearance, {{"color-scheme", 0U}}}, {accessibility, {{"high-contrast", true}}}});
        watch();
        QVERIFY(comesTo({.highContrast = true}));
        desktop.announce(accessibility, "high-contrast", false);
        QVERIFY(comesTo({}));
    }

    void kdesAnimationsComeBackWithoutARestart()
    {
        MockDesktop desktop(
            {{appearance, {{"reduced-motion", 1U}}}, {"org.kde.kdeglobals.KDE", {{"AnimationDurationFactor", "0"}}}});
        watch();
        QVERIFY(comesTo({.reducedMotion = true}));
        desktop.announce(appearance, "reduced-motion", 0U);
        QVERIFY(comesTo({}));
    }

    void gnomesOwnSwitchStopsAnimationsWhateverElseIsSaid()
    {
        const MockDesktop desktop(
            {{appearance, {{"reduced-motion", 0U}}}, {"org.gnome.desktop.interface", {{"enable-animations", false}}}});
        watch();
        QVERIFY(comesTo({.reducedMotion = true}));
    }

    void anOlderKdeHasOnlyItsFactor()
    {
        const MockDesktop desktop({{"org.kde.kdeglobals.KDE", {{"AnimationDurationFactor", "0"}}}});
        watch();
        QVERIFY(comesTo({.reducedMotion = true}));
    }

    void gnomeIsAskedAboutItsTouchpad()
    {
        const QTemporaryDir tools;
        const QString tool = tools.filePath("gsettings");
        const auto answerWith = [&](const QByteArray& value) {
            writeFile(tool,
                      "#!/bin/sh\n[ \"$*\" = 'get org.gnome.desktop.peripherals.touchpad natural-scroll' ] && echo " +
                          value);
            QFile::setPermissions(tool, QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner);
        };
        qputenv("PATH", QFile::encodeName(tools.path()));
        qputenv("XDG_CURRENT_DESKTOP", "ubuntu:GNOME");
        answerWith("true");
        watch();
        QVERIFY(comesTo({.naturalScrolling = true}));
        answerWith("false");
        comeBackToTheWindow();
        QVERIFY(comesTo({}));
    }

    void kwinsTouchpadCountsAndItsMouseDoesNot()
    {
        const QString devices = "/org/kde/KWin/InputDevice";
        const MockDesktop desktop({}, {{devices, {{"devicesSysNames", QStringList{"event4", "event5"}}}},
                                       {devices + "/event4", {{"touchpad", true}, {"naturalScroll", true}}},
                                       {devices + "/event5", {{"touchpad", false}, {"naturalScroll", false}}}});
        qputenv("XDG_CURRENT_DESKTOP", "KDE");
        watch();
        QVERIFY(comesTo({.naturalScrolling = true}));
    }

    void kdeOnX11KeepsItInAFile()
    {
        QVERIFY(QDir::home().mkpath(".config"));
        const QString file = QDir::home().filePath(".config/touchpadxlibinputrc");
        writeFile(file, "[ELAN0634:00 04F3:3124 Touchpad]\nnaturalScroll=true\ntapToClick=true\n");
        qputenv("XDG_CURRENT_DESKTOP", "KDE");
        watch();
        QVERIFY(comesTo({.naturalScrolling = true}));
        writeFile(file, "[ELAN0634:00 04F3:3124 Touchpad]\nnaturalScroll=false\ntapToClick=true\n");
        comeBackToTheWindow();
        QVERIFY(comesTo({}));
    }
};

TWENTY48_TEST(DesktopWatcherTest)
#include "desktop_watcher_test.moc"
