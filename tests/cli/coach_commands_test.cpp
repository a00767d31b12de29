#include "engine/formats/values.h"
#include "tests/cli/program.h"
#include "tests/support/faults.h"
#include "tests/support/suite.h"
#include "tests/support/system.h"

#include <QDir>
#include <QJsonArray>
#include <QProcess>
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

    void hintAndReviewGiveOnePrice()
    {
        const QTemporaryDir folder;
        const QString file = folder.filePath("game.t48");
        const QString board = "2 0 0 0/4 2 0 0/16 8 4 2/1024 512 128 0";
        const QJsonObject hint = runCli({"hint", "--board", board, "--json"}).json();
        QCOMPARE(hint["losses"].toObject().keys(), hint["values"].toObject().keys());
        QCOMPARE(hint["losses"][hint["move"].toString()], 0);
        QCOMPARE(hint["rough"], false);
        runCli({"play", "--board", board, "--moves", "U", "--out", file});
        const double loss = hint["losses"]["up"].toDouble();
        QVERIFY(loss > 0);
        QCOMPARE(runCli({"review", file, "--json"}).json()["moves"][0]["loss"].toDouble(), loss);
        const QByteArray text = runCli({"hint", "--board", board}).output;
        QVERIFY(text.contains("share of what is still to come (estimated)"));
        QVERIFY(text.contains(' ' + QByteArray::fromStdString(twenty48::formats::pricePercent(loss)) + '%'));
    }

    void hintGivesAProvisionalMoveBeforeTheExactOne()
    {
        const QTemporaryDir cache;
        const CliResult result = runCli({"hint", "--size", "2x4", "--seed", "1", "--cache-dir", cache.path()});
        QVERIFY2(result.status == 0, qPrintable(result.errors));
        QVERIFY2(result.output.startsWith("Provisional move: "), result.output);
        QVERIFY2(result.output.contains("\nBest move: ") && result.output.contains("(exact)"),
                 result.output + result.errors.toUtf8());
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
        const CliResult result =
            runCli({"hint", "--weights", empty.path()},
                   QByteArray("{\"board\":[[2,0,0,0],[0,0,0,0],[0,0,0,0],[0,0,0,2]]}\n").repeated(2));
        QCOMPARE(result.status, 0);
        QVERIFY(result.lines().at(1)["move"].isString());
        QCOMPARE(result.errors.count("4x4.weights"), 1);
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

    void reviewGivesHabitsAndOutlooks()
    {
        const QTemporaryDir folder;
        const QString file = folder.filePath("game.t48");
        runCli({"play", "--seed", "1", "--moves", QString("LURD").repeated(200), "--out", file});
        const QJsonObject review = runCli({"review", file, "--json"}).json();
        const QJsonArray moves = review["moves"].toArray();
        QVERIFY(moves.first()["outlook"].toDouble() > moves.last()["outlook"].toDouble(1) + 0.3);
        QStringList ids;
        double lastShare = 1;
        for (const auto& habit : review["habits"].toArray()) {
            const QJsonObject fields = habit.toObject();
            ids << fields["id"].toString();
            QVERIFY(fields["share"].toDouble() > 0 &&
                    fields["share"].toDouble() <= std::exchange(lastShare, fields["share"].toDouble()));
            for (const auto& move : fields["moves"].toArray())
                QVERIFY(moves[move.toInt()]["loss"].toDouble() > 0);
        }
        QVERIFY2(ids.contains("no-corner") && ids.size() >= 2, qPrintable(ids.join(' ')));
        QVERIFY(runCli({"review", file}).output.contains("Habit     no-corner"));
    }

    void reviewSaysWhereAGameWasLostAndWhenItIsRough()
    {
        const QTemporaryDir folder;
        const QString file = folder.filePath("game.t48");
        runCli({"play", "--size", "2x3", "--seed", "1", "--moves", QString("LURD").repeated(100), "--out", file});
        const QJsonObject lost = runCli({"review", file, "--json"}).json();
        QVERIFY(lost["lost_at"].isDouble());
        QVERIFY(lost["lost_at"].toInt() < lost["moves"].toArray().size() &&
                !lost["turning_points"].toArray().isEmpty());
        QCOMPARE(lost["rough"], false);
        QVERIFY(runCli({"review", file})
                    .output.contains("Lost at   move " + QByteArray::number(lost["lost_at"].toInt() + 1)));

        // Long enough to be written in several blocks.
        const QJsonObject game = runCli({"play", "--size", "8", "--seed", "1", "--moves", QString("LURD").repeated(200),
                                         "--out", file, "--json"})
                                     .json();
        const QJsonObject open = runCli({"review", file, "--json"}).json();
        QCOMPARE(open["moves"].toArray().size(), game["moves"].toInt());
        QVERIFY(open["lost_at"].isNull() && open["rough"].toBool() && open["moves"][0]["rough"].toBool());
        runCli({"play", "--size", "5", "--seed", "1", "--moves", "LURD", "--out", file});
        QVERIFY(runCli({"review", file}).output.contains("The grading is rough"));
    }

    void runningOutOfMemoryIsSaidPlainly()
    {
        TWENTY48_SKIP_ON_WINDOWS("Wine enforces no limit on another process's memory");
        if (!canLimitMemory)
            QSKIP("memory cannot be limited under a sanitizer");
        const auto runWithin = [](int mebibytes, const QStringList& arguments) {
            QProcess process;
            process.start("sh", QStringList{"-c", R"(ulimit -v "$0" && exec "$@")", QString::number(mebibytes << 10),
                                            cliProgram} +
                                    arguments);
            process.waitForFinished();
            return std::pair(process.exitStatus() == QProcess::NormalExit ? process.exitCode() : -1,
                             process.readAllStandardError());
        };
        int least = 16;
        while (least < 1024 && runWithin(least, {"--version"}).first != 0)
            least += 4;
        for (const char* command : {"hint", "autoplay"}) {
            const auto [status, errors] = runWithin(least + 4, {command, "--seed", "1"});
            QCOMPARE(errors, "twenty48-cli: ran out of memory\n");
            QCOMPARE(status, 1);
        }
    }

    void interruptedTrainingLeavesTheWeightsAlone()
    {
        const QTemporaryDir folder;
        const QString out = folder.filePath("good.weights");
        const QString checkpoint = folder.filePath("run");
        writeFile(out, "good");
        QProcess process;
        startInterruptible(process, cliProgram,
                           {"train", "--network", "outlook", "--threads", "1", "--moves", "1000000000000", "--out", out,
                            "--checkpoint", checkpoint});
        QVERIFY(process.waitForStarted());
        process.setReadChannel(QProcess::StandardError);
        QVERIFY(process.waitForReadyRead(240'000)); // Its first progress.
        QVERIFY(pressCtrlC(process));
        QVERIFY(process.waitForFinished(240'000));
        QCOMPARE(process.exitCode(), 1);
        QVERIFY(QString::fromUtf8(process.readAll()).contains(out + " was left alone"));
        QCOMPARE(readFile(out), "good");
        QVERIFY(QFile::exists(checkpoint));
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
        QTest::newRow("cache") << "hint --cache-dir=" << "--cache-dir";
        QTest::newRow("games") << "autoplay --games 0" << "--games";
        QTest::newRow("threads") << "autoplay --threads none" << "--threads";
        QTest::newRow("file") << "review" << "FILE";
        QTest::newRow("network") << "train --network 5x5" << "--network";
        QTest::newRow("moves") << "train" << "--moves";
        QTest::newRow("nowhere to write") << "train --moves 5" << "--out";
        QTest::newRow("endgame") << "table --endgame 9-64 --out a" << "9-512 or 9-256";
        QTest::newRow("no table file") << "table --endgame 10-512" << "--out";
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
