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

    void aContrastThemeHasTheSystemsColours()
    {
        Settings settings;
        settings.setDesktopPreferences({.highContrast = true});
        QCOMPARE(settings.theme().page, QColor(Qt::white));
        // Desert, High Contrast White, Aquatic and High Contrast #1 of Windows.
        for (const ContrastColours& colours :
             {ContrastColours{0xfffaef, 0x3d3d3d, 0x903909}, ContrastColours{0xffffff, Qt::black, 0x37006e},
              ContrastColours{0x202020, 0xffffff, 0x8ee3f0}, ContrastColours{Qt::black, 0xffff00, 0x008000}}) {
            settings.setDesktopPreferences({.highContrast = true, .contrastColours = colours});
            const Theme& theme = settings.theme();
            QCOMPARE(theme.palette().window().color(), colours.page);
            QCOMPARE(theme.palette().windowText().color(), colours.text);
            for (const QColor& ink :
                 {theme.mutedText, theme.accent, theme.outline, theme.good, theme.doubtful, theme.poor, theme.bad})
                QVERIFY(contrastRatio(ink, theme.page) >= 4.5 && contrastRatio(ink, theme.button) >= 4.5);
        }
    }

    void storedChoicesKeepTheirNames()
    {
        const QMap<QString, QString> stored{
            {"theme", "high-contrast"}, {"animation", "slow"}, {"palette", "sweets"}, {"rival", "level-2"}};
        const Preferences read = Preferences::fromValues(stored);
        QVERIFY(read.theme == ThemeId::HighContrast && read.animation == AnimationSpeed::Slow);
        QVERIFY(read.palette == TileSet::Sweets && read.rival == Rival::Level2);
        QVERIFY(Preferences::fromValues(read.toValues()) == read);
    }

    void aRaceTakesOneFile()
    {
        QVERIFY(parseLaunch({"twenty48", "--race", "theirs.t48"}, QDir::temp()).races);
        QVERIFY_THROWS_EXCEPTION(UsageError, parseLaunch({"twenty48", "--race", "a.t48", "b.t48"}, QDir::temp()));
        QVERIFY_THROWS_EXCEPTION(UsageError, parseLaunch({"twenty48", "--race", "a.t48", "--time=9"}, QDir::temp()));
        QVERIFY_THROWS_EXCEPTION(UsageError, parseLaunch({"twenty48", "--race", ""}, QDir::temp()));
    }

    void theDesktopsWishesHoldUntilThePlayerChooses()
    {
        Settings settings;
        settings.setDesktopPreferences({.dark = true});
        QVERIFY(settings.theme() == Theme::of(ThemeId::Dark));
        settings.setDesktopPreferences({.dark = true, .highContrast = true});
        QVERIFY(settings.theme() == Theme::of(ThemeId::HighContrast));
        settings.setDesktopPreferences({.dark = true, .highContrast = true, .reducedMotion = true});
        QCOMPARE(settings.motionScale(), 0);

        settings.set(&Preferences::theme, ThemeId::Light);
        settings.set(&Preferences::animation, AnimationSpeed::Normal);
        QVERIFY(settings.theme() == Theme::of(ThemeId::Light));
        QCOMPARE(settings.motionScale(), 1);
    }
};

TWENTY48_TEST(DesktopTest)
#include "desktop_test.moc"
