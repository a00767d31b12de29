#include "tests/cli/program.h"
#include "tests/support/suite.h"

#include <QDir>
#include <QJsonArray>
#include <QTemporaryDir>
#include <QTest>

using namespace twenty48::testing;

class CoachCommandsTest : public QObject {
    Q_OBJECT

private slots:
    void hintValuesTheLegalMoves()
    {
        const QStringList arguments{"hint", "--board", "1024 512 256 128/256 128 64 32/128 64 32 16/16 4 4 32"};
        const CliResult result = runCli(arguments + QStringList{"--json"});
        QCOMPARE(result.errors, "");
        QCOMPARE(result.json()["move"], "left");
        QCOMPARE(result.json()["values"].toObject().keys(), (QStringList{"left", "right"}));
        QCOMPARE(result.json()["exact"], false);
        QVERIFY(runCli({"hint", "--board", "2 4/0 0"}).output.startsWith("Best move: down\n"));
    }

    void hintAnswersAStreamAndSurvivesABadLine()
    {
        const CliResult result =
            runCli({"hint"}, "{\"board\":[[2,4],[4,2]]}\n{\"board\":3}\n{\"board\":[[2,4],[0,0]]}\n");
        QCOMPARE(result.status, 1);
        const QList<QJsonObject> lines = result.lines();
        QCOMPARE(lines.size(), 3);
        QVERIFY(lines[0]["move"].isNull());
        QVERIFY(lines[1].contains("error"));
        QCOMPARE(lines[2]["move"], "down");
        QCOMPARE(lines[2]["exact"], true);
    }

    void missingWeightsAreReportedOnce()
    {
        const QTemporaryDir empty;
        const CliResult result = runCli({"hint", "--weights", empty.path()},
                                        QByteArray("{\"board\":[[2,0,0],[0,0,0],[0,0,2]]}\n").repeated(2));
        QCOMPARE(result.status, 0);
        QVERIFY(result.lines().at(1)["move"].isString());
        QCOMPARE(result.errors.count("3x3.weights"), 1);
        QVERIFY(result.errors.contains("heuristic"));
    }

    void autoplayWritesRecordsThatAgreeWithItsReport()
    {
        const QTemporaryDir folder;
        const QStringList arguments{"autoplay", "--size", "2", "--seed", "5", "--games", "4", "--json"};
        const QJsonObject report =
            runCli(arguments + QStringList{"--threads", "3", "--out", folder.filePath("new")}).json();
        QCOMPARE(report["games"], 4);
        QCOMPARE(report["reached"]["4"], 1);
        QVERIFY(report["moves_per_second"].toDouble() > 0);
        double total = 0;
        for (int seed = 5; seed < 9; ++seed) {
            const QJsonObject game =
                runCli({"show", folder.filePath(QString("new/game-%1.t48").arg(seed)), "--json"}).json();
            QCOMPARE(game["over"], true);
            total += game["score"].toDouble();
        }
        QCOMPARE(report["mean_score"].toDouble(), total / 4);
        QCOMPARE(runCli(arguments + QStringList{"--threads", "1"}).json()["mean_score"], report["mean_score"]);
    }

    void autoplayStopsAnEndlessGame()
    {
        const QJsonObject report =
            runCli({"autoplay", "--size", "8", "--level", "fast", "--max-moves", "30", "--json"}).json();
        QCOMPARE(report["moves"], 30);
        QCOMPARE(report["unfinished"], 1);
    }

    void reviewFindsAndExplainsABlunder()
    {
        const QTemporaryDir folder;
        const QString file = folder.filePath("game.t48");
        runCli({"play", "--board", "256 128 64/8 32 128/16 4 4", "--moves", "", "--out", file});
        QVERIFY(runCli({"review", file}).output.contains("no moves"));

        runCli({"play", "--board", "2048 1024 32 256/16 4 4 32", "--seed", "1", "--moves", "R", "--out", file});
        const QJsonObject review = runCli({"review", file, "--json"}).json();
        QVERIFY(review["accuracy"].toDouble(100) < 50);
        QCOMPARE(review["moves"].toArray().size(), 1);
        QCOMPARE(review["moves"][0]["played"], "right");
        QCOMPARE(review["moves"][0]["best"], "left");
        QCOMPARE(review["moves"][0]["grade"], "blunder");
        QVERIFY(review["moves"][0]["loss"].toDouble() > 0.2);
        QVERIFY(runCli({"review", file}).output.contains("Move 1, right: blunder, left was better. It ends the game"));
    }

    void trainResumesFromItsCheckpoint()
    {
        const QTemporaryDir folder;
        const QStringList arguments{"train",  "--network", "outlook", "--json", "--checkpoint", folder.filePath("run"),
                                    "--moves"};
        const QJsonObject first = runCli(arguments + QStringList{"2000"}).json();
        QVERIFY(first["moves"].toInt() >= 2000);
        QCOMPARE(runCli(arguments + QStringList{"1", "--out", folder.filePath("outlook.weights")}).json(), first);
        QCOMPARE(QDir(folder.path()).entryList(QDir::Files), (QStringList{"outlook.weights", "run"}));
    }

    void badUsageNamesTheOption_data()
    {
        QTest::addColumn<QString>("line");
        QTest::addColumn<QString>("named");
        QTest::newRow("level") << "hint --level best" << "fast, normal or deep";
        QTest::newRow("games") << "autoplay --games 0" << "--games";
        QTest::newRow("threads") << "autoplay --threads none" << "--threads";
        QTest::newRow("file") << "review" << "FILE";
        QTest::newRow("network") << "train --network 5x5" << "--network";
        QTest::newRow("moves") << "train" << "--moves";
        QTest::newRow("nowhere to write") << "train --moves 5" << "--out";
        QTest::newRow("one file for both") << "train --moves 5 --out a --checkpoint ./a" << "different files";
    }

    void badUsageNamesTheOption()
    {
        QFETCH(QString, line);
        QFETCH(QString, named);
        const CliResult result = runCli(line.split(' '));
        QCOMPARE(result.status, 2);
        QVERIFY2(result.errors.contains(named), qPrintable(result.errors));
    }
};

TWENTY48_TEST(CoachCommandsTest)
#include "coach_commands_test.moc"
