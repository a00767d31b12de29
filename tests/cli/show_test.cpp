#include "tests/cli/program.h"
#include "tests/support/suite.h"

#include <QJsonArray>
#include <QTemporaryDir>
#include <QTest>

using namespace twenty48::testing;

class ShowTest : public QObject {
    Q_OBJECT

private slots:
    void showsAnImportedGame()
    {
        const QJsonObject game = runCli({"show", "--json", dataPath("imports/gnome-saved")}).json();
        QCOMPARE(game["format"], "gnome-game");
        QCOMPARE(game["board"][2], (QJsonArray{0, 0, 2, 128}));
        QCOMPARE(game["score"], 1044);
        QCOMPARE(game["rules"]["fours"], 0);
    }

    void showsScores()
    {
        const QString path = dataPath("imports/gnome-scores-grid5");
        const CliResult named = runCli({"show", "--json", path});
        const QJsonObject scores = named.json();
        QCOMPARE(scores["best"], 3016);
        QCOMPARE(scores["rules"]["rows"], 5);
        QCOMPARE(scores["scores"][0], (QJsonObject{{"score", 1480}, {"time", "2023-11-14T22:13:20Z"}}));
        QCOMPARE(named.errors, "");

        const CliResult piped = runCli({"show", "-"}, readFile(path));
        QVERIFY(piped.output.startsWith("Best    3016\n"));
        QVERIFY(piped.errors.contains("taken to be for 4x4"));
    }

    void aBadFileIsNamedWithThePlace()
    {
        const QTemporaryDir folder;
        const QString path = folder.filePath("board.txt");
        writeFile(path, "2 0 0\n0 5 0\n");
        const CliResult result = runCli({"show", "--json", path});
        QCOMPARE(result.status, 1);
        QCOMPARE(result.output, "");
        QVERIFY(result.errors.startsWith("twenty48-cli: " + path + ": line 2, column 3: \"5\" is not a tile"));
    }
};

TWENTY48_TEST(ShowTest)
#include "show_test.moc"
