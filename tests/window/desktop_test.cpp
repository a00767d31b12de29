#include "app/common/usage.h"
#include "app/desktop/launch.h"
#include "tests/support/suite.h"
#include "ui/settings.h"

#include <QTest>

using namespace twenty48;
using namespace twenty48::app;
using namespace twenty48::ui;

class DesktopTest : public QObject {
    Q_OBJECT

private slots:
    void pathsAreTakenFromTheLaunchersFolder()
    {
        const Launch launch = parseLaunch({"twenty48", "-platform", "xcb", "game.t48", "--data-dir", "../data"},
                                          QDir(QDir::rootPath() + "some/where"));
        QCOMPARE(launch.file, QDir::rootPath() + "some/where/game.t48");
        QCOMPARE(launch.dataFolder, QDir::rootPath() + "some/data");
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
        settings.setDesktopPreferences({.dark = true});
        QCOMPARE(&settings.theme(), &Theme::of(ThemeId::Dark));
        settings.setDesktopPreferences({.dark = true, .highContrast = true});
        QCOMPARE(&settings.theme(), &Theme::of(ThemeId::HighContrast));
        settings.setDesktopPreferences({.dark = true, .highContrast = true, .reducedMotion = true});
        QCOMPARE(settings.motionScale(), 0);

        settings.set(&Preferences::theme, ThemeId::Light);
        settings.set(&Preferences::animation, AnimationSpeed::Normal);
        QCOMPARE(&settings.theme(), &Theme::of(ThemeId::Light));
        QCOMPARE(settings.motionScale(), 1);
    }
};

TWENTY48_TEST(DesktopTest)
#include "desktop_test.moc"
