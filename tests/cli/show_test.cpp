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
        QCOMPARE(scores["notes"][0]["kind"], "only-twos");
        QCOMPARE(named.errors.count("note:"), 1);

        const CliResult piped = runCli({"show", "-"}, readFile(path));
        QVERIFY(piped.output.startsWith("Best    3016\n"));
        QVERIFY(piped.errors.contains("taken to be for 4x4"));
    }

    void tellsWhatWasAssumed()
    {
        const CliResult shown = runCli({"show", "--json", "-"}, "Mine\nScore: 20\n1 0\n0 3\n");
        QCOMPARE(shown.json()["board"], (QJsonArray{QJsonArray{2, 0}, QJsonArray{0, 8}}));
        QCOMPARE(shown.json()["score"], 20);
        QCOMPARE(shown.json()["notes"][0]["kind"], "exponents");
        const QString told = "The score, 20, was taken from line 2.";
        QCOMPARE(shown.json()["notes"][1], (QJsonObject{{"kind", "score"}, {"line", 2}, {"text", told}}));
        QVERIFY(shown.errors.endsWith("twenty48-cli: standard input: note: " + told + '\n'));
        QCOMPARE(runCli({"show", "--json", "-"}, "2 0/0 4").errors, "");
    }

    void whatPlayPrintsIsABoard()
    {
        for (const char* size : {"4x4", "3x2", "2x4", "3x6", "8x8"}) {
            const QStringList play{"play", "--size", size, "--seed", "1", "--moves", "LDRULDRU"};
            const CliResult json = runCli(play + QStringList("--json"));
            for (const QByteArray& printed : {runCli(play).output, json.output}) {
                const QJsonObject again = runCli({"play", "--json", "--board", printed}).json();
                QCOMPARE(again["board"], json.json().value("board"));
                QCOMPARE(again["score"], json.json().value("score"));
            }
        }
    }

    void everyCommandTellsOfItsBoard()
    {
        const QString board = "Score: 20\n2 0\n0 8";
        const QString note = ": note: The score, 20, was taken from line 1.\n";
        for (const QStringList& command : {QStringList{"play"}, {"hint"}, {"autoplay", "--games", "1"}}) {
            const CliResult result = runCli(command + QStringList{"--json", "--board", board});
            QCOMPARE(result.status, 0);
            QCOMPARE(result.errors.count("twenty48-cli: --board" + note), 1);
        }
        QCOMPARE(runCli({"play", "--json", "--board", board}).json()["score"], 20);
        QVERIFY(runCli({"review", "-"}, board.toUtf8()).errors.contains(note));
    }

    void aLargeInputInNoFormatIsCalledThat()
    {
        const QTemporaryDir folder;
        const QString path = folder.filePath("film");
        const QByteArray spaces(2 << 20, ' ');
        writeFile(path, spaces);
        QVERIFY(QFile::resize(path, qint64{1} << 30));
        QVERIFY(runCli({"show", path}).errors.contains("not a format that Twenty48 reads"));
        QVERIFY(runCli({"show", "-"}, spaces).errors.contains("not a format that Twenty48 reads"));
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
