#include "app/platform/desktop_session.h"
#include "tests/support/suite.h"

#include <QTest>

using namespace twenty48::app::platform;
using namespace twenty48::testing;

class DesktopSessionTest : public QObject {
    Q_OBJECT

private slots:
    void cleanup()
    {
        qunsetenv("XDG_ACTIVATION_TOKEN");
        qunsetenv("DESKTOP_STARTUP_ID");
    }

    void theTokenIsFoundUnderEitherName()
    {
        QCOMPARE(activationToken(), "");
        qputenv("DESKTOP_STARTUP_ID", "from GLib 2.74");
        QCOMPARE(activationToken(), "from GLib 2.74");
        qputenv("XDG_ACTIVATION_TOKEN", "newer");
        QCOMPARE(activationToken(), "newer");
    }

    void aLaunchWithoutATokenDoesNotInheritOne()
    {
        adoptActivationToken("first");
        QCOMPARE(qgetenv("XDG_ACTIVATION_TOKEN"), "first");
        adoptActivationToken({});
        QVERIFY(!qEnvironmentVariableIsSet("XDG_ACTIVATION_TOKEN"));
    }

    void theDesktopEntryAsksForAToken()
    {
        const QByteArray entry =
            readFile(TWENTY48_SOURCE_DIR "/resources/packaging/unix/org.twenty48.Twenty48.desktop");
        QVERIFY(entry.left(entry.indexOf("[Desktop Action")).contains("\nStartupNotify=true\n"));
    }
};

TWENTY48_TEST(DesktopSessionTest)
#include "desktop_session_test.moc"
