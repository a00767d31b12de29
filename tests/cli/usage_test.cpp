#include "tests/cli/program.h"
#include "tests/support/suite.h"

#include <QTest>

using namespace twenty48::testing;

class UsageTest : public QObject {
    Q_OBJECT

private slots:
    void helpAndVersion()
    {
        QCOMPARE(runCli({"--version"}).output, "twenty48-cli " TWENTY48_VERSION "\n");
        const CliResult overview = runCli({"--help"});
        QCOMPARE(overview.status, 0);
        for (const char* command : {"play", "show", "slide"}) {
            QVERIFY(overview.output.contains(QByteArray("\n  ") + command));
            const CliResult help = runCli({command, "--help"});
            QCOMPARE(help.status, 0);
            QVERIFY(help.output.startsWith(QByteArray("Usage: twenty48-cli ") + command));
        }
    }

    void badUsageGetsOneLine_data()
    {
        QTest::addColumn<QString>("culprit");
        QTest::addColumn<QString>("allowed");
        const auto row = [](const char* arguments, const char* culprit, const char* allowed) {
            QTest::newRow(arguments) << culprit << allowed;
        };
        row("--json", "command", "play");
        row("dance", "\"dance\"", "slide");
        row("show", "show", "FILE");
        row("show one two", "\"two\"", "one FILE");
        row("play LDRU", "\"LDRU\"", "only options");
        row("play --sise 4", "--sise", "--help");
        row("play -x", "\"-x\"", "--help");
        row("play --size", "--size", "--help");
        row("play --steps=1", "--steps", "--help");
        row("play --size 9", "--size", "2 to 8");
        row("play --size 4x", "--size", "2 to 8");
        row("play --size 3 --board 2,0/0,0", "--size", "2x2");
        row("play --seed -1", "--seed", "0 to 18446744073709551615");
        row("play --seed 18446744073709551616", "--seed", "0 to 18446744073709551615");
        row("play --board 2,3/0,0", "--board", "power of two");
        row("play --board 0,0/0,0", "--board", "at least one tile");
        row("play --fours 101", "--fours", "0 to 100");
        row("play --spawn 0", "--spawn", "1 to 4");
        row("play --scoring most", "--scoring", "sum or flat");
        row("play --goal 100", "--goal", "power of two");
        row("play --daily 2026-02-30", "--daily", "YYYY-MM-DD");
        row("play --daily --seed 1", "--daily", "--seed");
        row("play --moves LDX", "--moves", "L|R|U|D");
    }

    void badUsageGetsOneLine()
    {
        QFETCH(QString, culprit);
        QFETCH(QString, allowed);
        const CliResult result = runCli(QString(QTest::currentDataTag()).split(' '));
        QCOMPARE(result.status, 2);
        QCOMPARE(result.output, "");
        QCOMPARE(result.errors.count('\n'), 1);
        QVERIFY2(result.errors.contains(culprit) && result.errors.contains(allowed), qPrintable(result.errors));
    }
};

TWENTY48_TEST(UsageTest)
#include "usage_test.moc"
