#include "app/common/usage.h"
#include "app/desktop/desktop_watcher.h"
#include "app/desktop/launch.h"
#include "tests/support/suite.h"

#include <QTest>

using namespace twenty48;
using namespace twenty48::app;
using namespace twenty48::ui;

class DesktopTest : public QObject {
    Q_OBJECT

private slots:
    void pathsAreTakenFromTheLaunchersFolder()
    {
        const Launch launch =
            parseLaunch({"twenty48", "-platform", "xcb", "game.t48", "--data-dir", "../data"}, QDir("/some/where"));
        QCOMPARE(launch.file, "/some/where/game.t48");
        QCOMPARE(launch.dataFolder, "/some/data");
        QVERIFY(!launch.setup);
    }

    void aFileCannotGoWithGameOptionsOrAnotherFile()
    {
        QVERIFY_THROWS_EXCEPTION(UsageError, parseLaunch({"twenty48", "game.t48", "--size", "5"}, {}));
        QVERIFY_THROWS_EXCEPTION(UsageError, parseLaunch({"twenty48", "one.t48", "two.t48"}, {}));
    }

    void theDesktopsWishesHoldUntilThePlayerChooses()
    {
        Settings settings;
        DesktopWatcher watcher({});
        connect(&watcher, &DesktopWatcher::changed, &settings, &Settings::setDesktopWishes);

        watcher.noteSetting("org.freedesktop.appearance", "color-scheme", 1U);
        QCOMPARE(&settings.theme(), &Theme::of(ThemeId::Dark));
        watcher.noteSetting("org.freedesktop.appearance", "contrast", 1U);
        QCOMPARE(&settings.theme(), &Theme::of(ThemeId::HighContrast));
        watcher.noteSetting("org.gnome.desktop.interface", "enable-animations", false);
        watcher.noteSetting("org.freedesktop.appearance", "reduced-motion", 0U);
        QCOMPARE(settings.motionScale(), 0);

        settings.set(&Preferences::theme, ThemeId::Light);
        settings.set(&Preferences::animation, AnimationSpeed::Normal);
        QCOMPARE(&settings.theme(), &Theme::of(ThemeId::Light));
        QCOMPARE(settings.motionScale(), 1);
    }
};

TWENTY48_TEST(DesktopTest)
#include "desktop_test.moc"
