#include "tests/cli/program.h"
#include "tests/support/suite.h"

#include <QJsonArray>
#include <QTemporaryDir>
#include <QTest>

using namespace twenty48::testing;

class PlayTest : public QObject {
    Q_OBJECT

private slots:
    void reportsTheGame()
    {
        const QJsonObject game = runCli({"play", "--seed", "1", "--moves", "LDRUldru", "--json"}).json();
        QCOMPARE(game["board"][0], (QJsonArray{2, 2, 8, 4}));
        QCOMPARE(game["score"], 20);
        QCOMPARE(game["moves"], 8);
        QCOMPARE(game["over"], false);
        QCOMPARE(game["won"], false);
        QCOMPARE(game["seed"], "1");
        QVERIFY(runCli({"play", "--seed", "1", "--moves", "LDRUldru"}).output.startsWith("2  2  8  4\n.  .  .  2\n"));
    }

    void blockedMovesAreSkipped()
    {
        const QJsonObject game =
            runCli({"play", "--board", "4 4/0 0", "--goal", "8", "--moves", "UUL", "--json"}).json();
        QCOMPARE(game["moves"], 1);
        QCOMPARE(game["won"], true);
    }

    void movesComeFromStandardInput()
    {
        const CliResult piped = runCli({"play", "--seed", "9", "--moves", "-"}, "\xEF\xBB\xBFL d,\r\nR u\r\n");
        QCOMPARE(piped.status, 0);
        QCOMPARE(piped.output, runCli({"play", "--seed", "9", "--moves", "LDRU"}).output);

        const CliResult bad = runCli({"play", "--moves", "-"}, "LD\nRx");
        QCOMPARE(bad.status, 1);
        QVERIFY(bad.errors.contains("line 2, column 2"));
    }

    void standardStreamsCarryBytesAsTheyAre()
    {
        // Windows would take Ctrl+Z for the end of the input, and add a return to each line of the output.
        const CliResult bad = runCli({"play", "--seed", "1", "--moves", "-"}, "LU\032Rx");
        QVERIFY(bad.status == 1 && bad.errors.endsWith('\n') && !bad.errors.contains('\r'));
        const CliResult whole = runCli({"play", "--seed", "1", "--moves", "-"}, "LU\r\nRD");
        QVERIFY(whole.status == 0 && whole.output.endsWith('\n') && !whole.output.contains('\r'));
        QVERIFY(runCli({"show", "游戏 игра.t48"}).errors.contains("游戏 игра.t48"));
    }

    void stepsAreStreamed()
    {
        const QStringList arguments{"play", "--seed", "1", "--moves", "LDRU", "--json"};
        const QList<QJsonObject> steps = runCli(arguments + QStringList("--steps")).lines();
        QCOMPARE(steps.size(), 4);
        QCOMPARE(steps[1]["move"], "down");
        QCOMPARE(steps[0]["transitions"].toArray().last(),
                 (QJsonObject{{"type", "spawn"}, {"at", QJsonArray{1, 1}}, {"value", 2}}));
        QCOMPARE(steps.last()["board"].toArray(), runCli(arguments).json().value("board").toArray());
    }

    void itsRecordShowsTheSameGame()
    {
        const QTemporaryDir folder;
        const QString path = folder.filePath("caf\u00E9 game.t48");
        QJsonObject played = runCli({"play", "--size", "3x5", "--moves", "LDRULDRU", "--out", path, "--json"}).json();
        played["format"] = "record";
        QCOMPARE(runCli({"show", path, "--json"}).json(), played);
    }

    void aFailedSaveIsAFailure()
    {
        const QTemporaryDir folder;
        const CliResult result = runCli({"play", "--out", folder.filePath("missing/game.t48")});
        QCOMPARE(result.status, 1);
        QVERIFY(result.errors.endsWith("missing/game.t48: its folder does not exist\n"));
    }
};

TWENTY48_TEST(PlayTest)
#include "play_test.moc"
