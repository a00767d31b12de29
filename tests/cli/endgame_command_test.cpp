#include "tests/cli/program.h"
#include "tests/support/suite.h"

#include <QJsonArray>
#include <QTemporaryDir>
#include <QTest>

using namespace twenty48::testing;

class EndgameCommandTest : public QObject {
    Q_OBJECT

    static constexpr const char* sixFree = "16384 8192 4096 2048/128 256 512 1024/64 32 4 2/2 0 0 0";

    QTemporaryDir m_cache;

    CliResult endgame(const QStringList& options) const
    {
        return runCli(QStringList{"endgame", "--cache-dir", m_cache.path()} + options);
    }

private slots:
    void givesEachAllowedMoveItsChanceAndKeepsTheTable()
    {
        const QStringList options{"--board", sixFree, "--goal", "32", "--json"};
        const CliResult first = endgame(options);
        QCOMPARE(first.errors, "");
        const QJsonObject chances = first.json()["chances"].toObject();
        QCOMPARE(chances.keys(), QStringList{"right"});
        QVERIFY(chances["right"].toDouble() > 0 && chances["right"].toDouble() < 1);
        QCOMPARE(first.json()["move"], "right");
        QCOMPARE(first.json()["exact"], true);
        QCOMPARE(first.json()["cached"], false);
        QCOMPARE(endgame(options).json()["cached"], true);
        QCOMPARE(endgame(options).json()["chances"], first.json()["chances"]);
        QVERIFY(endgame(options + QStringList{"--fours", "50"}).json()["chances"] != first.json()["chances"]);

        const QByteArray text = endgame(options.first(4)).output;
        QVERIFY(text.startsWith("Best move: right\n") && text.contains("down   moves a wall") &&
                text.contains("left   blocked"));
        QVERIFY(endgame({"--clear-cache", "--json"}).json()["cleared_bytes"].toInteger() > 0);
        QCOMPARE(endgame(options).json()["cached"], false);
    }

    void aBoardWithNoAllowedMoveHasNoChances()
    {
        const QJsonObject answer = endgame({"--board", "64 32/2 4", "--goal", "32", "--json"}).json();
        QVERIFY(answer["move"].isNull());
        QCOMPARE(answer["chances"], QJsonObject());
    }

    void listsFormationsAndEstimatesWithoutSolving()
    {
        const QJsonObject last = endgame({"--list", "--json"}).json()["formations"].toArray().last().toObject();
        const QJsonObject cost = endgame({"--formation", last["name"].toString(), "--estimate", "--json"}).json();
        QCOMPARE(cost["exact"], false);
        QCOMPARE(cost["board"], last["board"]);
        QVERIFY(cost["bytes"].toInteger() > 100'000'000 && !cost.contains("chances"));
    }

    void refusesWithTheReason_data()
    {
        QTest::addColumn<QStringList>("options");
        QTest::addColumn<int>("status");
        QTest::addColumn<QString>("reason");
        const auto row = [](const char* board, const char* goal, int status, const char* reason) {
            QTest::newRow(reason) << QStringList{"--board", board, "--goal", goal} << status << reason;
        };
        row("2 4/0 0", "64", 1, "no wall");
        row("64 0 0 0/0 0 0 0/0 0 0 0/0 0 0 2", "64", 1, "15 free cells");
        row("8192 4096 2048 0/1024 512 0 0/0 0 0 0/0 0 0 2", "512", 1, "the limit is 2 GB");
        row("64 0 0 0 0/0 0 0 0 2", "64", 1, "up to 4 rows");
        row(sixFree, "4", 2, "from 8 to 8192");
        row(sixFree, "100", 2, "8 to 8192");
        row("64 3/0 0", "64", 2, "--board");
        QTest::newRow("no goal") << QStringList{"--board", sixFree} << 2 << "needs --board and --goal";
        QTest::newRow("no such name") << QStringList{"--formation", "ring"} << 2 << "--list";
    }

    void refusesWithTheReason()
    {
        QFETCH(QStringList, options);
        const CliResult result = endgame(options);
        QTEST(result.status, "status");
        QFETCH(QString, reason);
        QVERIFY2(result.errors.contains(reason) && result.output.isEmpty(), qPrintable(result.errors));
    }
};

TWENTY48_TEST(EndgameCommandTest)
#include "endgame_command_test.moc"
