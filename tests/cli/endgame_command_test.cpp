#include "engine/formats/formats.h"
#include "tests/cli/program.h"
#include "tests/support/games.h"
#include "tests/support/suite.h"

#include <QJsonArray>
#include <QTemporaryDir>
#include <QTest>

using namespace twenty48;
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

    void takesThePlayersNamesAndTheirLinks()
    {
        const auto estimate = [&](const QStringList& options) {
            return endgame(options + QStringList{"--estimate", "--json"});
        };
        QCOMPARE(estimate({"--formation", "L3-256"}).json(), estimate({"--formation", "block-10-256"}).json());
        const CliResult link = estimate({"--board", "https://2048verse.com/p/18ff07ff15ff1334", "--goal", "512"});
        QCOMPARE(link.json()["free_cells"], 10);
        QVERIFY2(link.errors.contains("taken for a wall"), qPrintable(link.errors));
    }

    void anEstimateIsNeverCalledPointsNorAnUnknownPriceSmall()
    {
        const auto hint = [&](const char* board) {
            return runCli({"hint", "--board", board, "--json", "--cache-dir", m_cache.path()}).json();
        };
        QCOMPARE(hint("8192 2048 512 0/4096 1024 256 0/128 64 4 2/2 2 2 2")["in_points"], false);
        const QJsonObject tight = hint("16384 4096 1024 256/8192 2048 512 128/2 2 2 4/0 0 2 2");
        QVERIFY(tight["losses"]["down"].isNull() && tight["values"]["down"].isNull());
    }

    void aReviewSolvesOnlyWhenAskedAndThenListsTheEndgame()
    {
        const QString record = m_cache.filePath("game.t48");
        Game game(Setup::typed(boardOf("16384 8192 4096 256/2048 1024 512 128/64 32 16 4/2 8 2 2"), Rules(), Seed{3}));
        game.play(Direction::Right);
        writeFile(record, QByteArray::fromStdString(formats::writeRecord({game})));
        const QStringList review{"review", record, "--json", "--cache-dir", m_cache.path()};
        QCOMPARE(runCli(review).json()["endgames"], QJsonArray());
        const QJsonObject wanted{
            {"formation", "block-10-512"}, {"goal", 512}, {"from", 0}, {"to", 0}, {"graded", 1}, {"fit", 1}};
        QCOMPARE(runCli(review + QStringList{"--solve"}).json()["endgames"], QJsonArray{wanted});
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
        row("32768 16384 8192 0/4096 0 0 0/0 0 0 0/0 0 0 2", "4096", 1, "a table of 12 free cells to 4096");
        row("64 0 0 0 0/0 0 0 0 2", "64", 1, "up to 4 rows");
        row(sixFree, "4", 2, "from 8 to 8192");
        row(sixFree, "100", 2, "8 to 8192");
        row("64 3/0 0", "64", 2, "--board");
        QTest::newRow("no goal") << QStringList{"--board", sixFree} << 2 << "needs --board and --goal";
        QTest::newRow("cannot slide") << QStringList{"--board", sixFree, "--goal", "32", "--sliding"} << 2
                                      << "six walls";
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
