#include "tests/formats/reading.h"
#include "tests/support/games.h"

#include <QTest>

using namespace twenty48;
using namespace twenty48::formats;
using namespace twenty48::testing;

class ImportsTest : public QObject {
    Q_OBJECT

private slots:
    void gnomeGame()
    {
        const std::string text = fixture("imports/gnome-saved");
        const Contents contents = contentsOf(text);
        QVERIFY(contents.format == Format::GnomeGame);
        const Setup setup = contents.record->game.setup();
        QVERIFY(setup.start == (Position{boardOf("0 2 0 8/4 0 0 32/0 0 2 128"), Score(1044)}));
        QVERIFY(setup.origin == Origin::Foreign);
        QCOMPARE(setup.rules.foursPercent, 0);
        QVERIFY(recordIn(replaced(text, "1044\n", "")).game.setup().start == (Position{setup.start.board, {}}));
        QVERIFY(recordIn("2 2\n2 0\n0 4\n8\n").game.setup().start == (Position{boardOf("2 0/0 4"), Score(8)}));
    }

    void gnomeScores()
    {
        const std::string text = fixture("imports/gnome-scores-grid5");
        const Contents contents = contentsOf(text, "/grid3/scores/grid5");
        QVERIFY(contents.format == Format::GnomeScores && !contents.record && contents.notes.size() == 1);
        QVERIFY(withFours(contents).value().scores[1].rules == Rules::classic({5, 5}));
        QCOMPARE(contents.scores.size(), 3U);
        const std::chrono::sys_seconds time(std::chrono::seconds(1700000600));
        QVERIFY(contents.scores[1] == (ForeignScore{{.size = {5, 5}, .foursPercent = 0}, Score(3016), time}));

        const Contents unnamed = contentsOf(text);
        QVERIFY(unnamed.notes.at(1).kind == Note::Kind::Size && unnamed.scores[0].rules.size == Size());
    }

    void qtScore()
    {
        const Contents contents = contentsOf("[Window]\nbestScore=1\n" + fixture("imports/2048-Qt.conf"));
        QVERIFY(contents.format == Format::QtScores);
        QVERIFY(contents.scores == std::vector(1, ForeignScore{Rules(), Score(20480)}));
    }

    void webGameAsABrowserGivesIt()
    {
        const std::string json = fixture("imports/web-game.json");
        const std::string escaped = QString::fromStdString(json).replace('"', "\\\"").toStdString();
        for (const std::string& text :
             {json, "'" + json + "'", '"' + json + '"', '"' + escaped + "\"\n", "gameState\t" + json}) {
            const Contents contents = contentsOf(text);
            QVERIFY(contents.format == Format::WebGame);
            const Setup setup = contents.record->game.setup();
            QVERIFY(setup.start == (Position{boardOf("2 0 0 0/8 4 0 0/16 0 0 2/256 64 0 0"), Score(2152)}));
            QVERIFY(setup.origin == Origin::Foreign && setup.rules == Rules());
        }
    }

    void verseReplay()
    {
        const std::string text = fixture("imports/replay.vrs");
        const Contents contents = contentsOf(text);
        QVERIFY(contents.format == Format::VerseReplay);
        const Game& game = contents.record->game;
        QVERIFY(game.setup().origin == Origin::Foreign);
        QVERIFY(game.setup().start.board == boardOf("2 0 2/0 0 0"));
        QVERIFY(game.board() == boardOf("4 0 0/8 4 0"));
        QCOMPARE(game.score().points(), 16U);
        QList<qint64> times;
        for (const Turn& turn : game.turns())
            times.append(turn.time.count());
        QCOMPARE(times, (QList<qint64>{200, 486, 486, 486 + 266734 + 3072 * 253}));

        const Record wrapped = recordIn(std::string(text).insert(13, "\r\n"));
        QCOMPARE(writeRecord(wrapped), writeRecord(*contents.record));
    }

    void olderVerseReplay()
    {
        const std::string text = fixture("imports/replay-old.txt");
        const Contents contents = contentsOf(text);
        QVERIFY(contents.format == Format::VerseReplay && contents.notes.empty());
        const Game& game = contents.record->game;
        QVERIFY(game.setup().origin == Origin::Foreign);
        QVERIFY(game.board() == boardOf("2 8 32 2/8 128 4 8/4 4 32 2/2 0 2 8"));
        QCOMPARE(game.score().points(), 1016U);
        QCOMPARE(game.moveCount(), 100U);

        const QString decoded = QString::fromStdString(text);
        const std::string wrapped = QString(decoded).insert(60, "\r\n").toStdString();
        const std::string windows1252 = QString(decoded).replace(u'\u0192', QChar(0x83)).toLatin1().toStdString();
        for (const std::string& resaved : {wrapped, windows1252, "\n " + text + "  \r\n"})
            QCOMPARE(writeRecord(recordIn(resaved)), writeRecord(*contents.record));

        QVERIFY(recordIn("replay2x4_(-`å@è9Ip-ë").game.board() == boardOf("4 16 2 0/4 0 0 0"));
        QVERIFY(recordIn("replay_3x30\"h&çi`eåT)").game.board() == boardOf("8 8 4/0 4 2/0 0 0"));
        QVERIFY(contentsOf("replay_final\n2 0\n0 4").format == Format::TypedBoard);
    }

    void aSpaceIsADigitOfTheOlderReplay()
    {
        QVERIFY(recordIn("replay_ $`").game.board() == boardOf("2 0 0 0/0 0 0 0/0 0 0 0/2 2 0 0"));
        const Contents endsInSpace = contentsOf("replay_%+ \n");
        QVERIFY(endsInSpace.record->game.board() == boardOf("2 2 2 0/0 0 0 0/0 0 0 0/0 0 0 0"));
        QVERIFY(endsInSpace.notes.size() == 1 && endsInSpace.notes[0].kind == Note::Kind::SpaceAsMove);
    }

    void repeatedFsAreWallsThatFallFromTheirCorner()
    {
        const Contents block = contentsOf("https://2048verse.com/p/18ff07ff15ff1334");
        QCOMPARE(toText(block.record->game.board()),
                 "2 256 131072 1048576/0 128 65536 524288/2 32 32768 262144/2 8 8 16");
        QVERIFY(block.notes.at(0).kind == Note::Kind::Walls);
        QCOMPARE(writeVerseLink(block.record->game.board()), "https://2048verse.com/p/18ff07ff15ff1334");
        QCOMPARE(contentsOf("0000120000ffffff").record->game.board().tiles()[10].value(), 32768U);
        QCOMPARE(toText(contentsOf("ff00000000000001").record->game.board()).substr(0, 11), "32768 32768");
    }

    void aBoardIsWrittenAsHexOnlyIfItReadsBack()
    {
        const Board large = boardOf("65536 0 0 0/0 0 0 0/0 0 0 0/0 0 0 2");
        QVERIFY(!writeHexBoard(large) && !writeHexBoard(boardOf("2 0 0/0 0 0/0 0 4")) &&
                !writeVerseLink(boardOf("2 0/0 4")));
        for (const Board& board :
             {large, boardOf("65536 32768 32768 0/0 0 0 0/0 0 0 0/0 0 0 2"), boardOf("2 0 0/0 1024 0/0 0 4")})
            QCOMPARE(contentsOf(writeVerseLink(board).value()).record->game.board(), board);
    }

    void hexBoardsAndLinks()
    {
        const QList<std::pair<const char*, const char*>> cases{
            {"0123456789abCDEF", "0 2 4 8/16 32 64 128/256 512 1024 2048/4096 8192 16384 32768"},
            {"Best:\nboard 0x1000000000000002\n", "2 0 0 0/0 0 0 0/0 0 0 0/0 0 0 4"},
            {"see https://example.org/p/g000000000000001?x=1", "65536 0 0 0/0 0 0 0/0 0 0 0/0 0 0 2"},
            {"https://2048verse.com/p/010234765", "0 2 0/4 8 16/128 64 32"},
            {"2048verse.com/p/0102347650ab", "0 2 0 4/8 16 128 64/32 0 1024 2048"},
            {"https://board.2048verse.com/0012003401560789/classic/false/4x4",
             "0 0 2 4/0 0 8 16/0 2 32 64/0 128 256 512"},
            {"(board.2048verse.com/0102347650ab/spooky/true/4x3).", "0 2 0/4 8 16/128 64 32/0 1024 2048"},
        };
        for (const auto& [text, board] : cases) {
            const Contents contents = contentsOf(text);
            QVERIFY(contents.format == Format::HexBoard);
            QCOMPARE(toText(contents.record->game.board()), board);
        }
        QVERIFY(contentsOf(cases[0].first).notes.at(0).kind == Note::Kind::CellOrder);
        QVERIFY(contentsOf(cases[4].first).notes.at(0).kind == Note::Kind::Size);
        QVERIFY(contentsOf(cases[6].first).notes.empty());
    }

    /// The seed tells the library that it has a game already.
    void seedsStayAsReleased()
    {
        QVERIFY(recordIn(fixture("imports/replay.vrs")).game.setup().seed == Seed{9448982254269415267U});
        QVERIFY(recordIn(fixture("imports/replay-old.txt")).game.setup().seed == Seed{9512624441610291570U});
        QVERIFY(recordIn(fixture("imports/gnome-saved")).game.setup().seed == Seed{10284564798215452292U});
    }

    void eachKindHasItsSizeLimit()
    {
        const std::string padding(maxSmallInputBytes, '\n');
        QCOMPARE(faultIn(fixture("record-v1.t48") + padding), "accepted");
        QCOMPARE(faultIn(fixture("imports/replay.vrs") + padding), "accepted");
        QVERIFY(faultIn(fixture("imports/gnome-saved") + padding).endsWith("nothing else is over 1 MiB"));
        checkSize("4x4-1_", maxInputBytes);
        QVERIFY_THROWS_EXCEPTION(InputError, checkSize("4x4-1_", maxInputBytes + 1));
    }

    void differentGamesGetDifferentSeeds()
    {
        const std::string replay = fixture("imports/replay.vrs");
        QVERIFY(recordIn(replay).game.setup().seed != recordIn(replay.substr(0, replay.size() - 3)).game.setup().seed);
        QVERIFY(recordIn("2 0/0 4").game.setup().seed != recordIn("2 0/4 0").game.setup().seed);
    }

    void aFaultHasItsPlaceAndCause_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QString>("message");
        const auto row = [](const std::string& bytes, const char* message) {
            QTest::newRow(message) << QByteArray::fromStdString(bytes) << message;
        };
        const std::string gnome = fixture("imports/gnome-saved");
        row(replaced(gnome, "3 4", "9 4"), "line 1, column 1: the board is 9x4, but each side must be 2 to 8");
        row(replaced(gnome, "0 32", "32"), "line 3, column 1: the number of cells in row 2 is 3, but should be 4");
        row(replaced(gnome, "128", "127"), "line 4, column 7: \"127\" is not a tile");
        row(replaced(gnome, "1044", "lots"), "line 5, column 1: \"lots\" is not a whole number");
        row(gnome.substr(0, 12), "line 2, column 8: the text stops early");
        row(fixture("imports/gnome-scores-grid5") + "12 soon\n", "line 4, column 4: \"soon\" is not a whole number");
        row("[General]\nlanguage=fr_FR\n", "there is no score in these settings: 2048-Qt");
        row("[General]\nbestScore=0\n", "there is no score in these settings");
        row("[General]\nbestScore=-4\n", "line 2, column 11: \"-4\" is not a whole number");

        const std::string web = fixture("imports/web-game.json");
        row(replaced(web, "\"size\":4,", "\n\"size\":4;"), "line 2, column 9: this is not valid JSON");
        row(web.substr(0, 99), "line 1, column 100: the text stops early");
        row(replaced(web, "\"value\":8", "\"value\":\"8\""), "line 1, column 1: the entry \"grid.cells[0][1].value\"");
        row(replaced(web, "\"value\":8", "\"value\":7"), "line 1, column 1: \"7\" is not a tile");
        row(replaced(web, "2152", "-1"), "line 1, column 1: the entry \"score\"");
        row("{\"grid\":" + std::string(100000, '['), "line 1, column 1: brackets are nested more than 16 deep");

        const std::string verse = fixture("imports/replay.vrs");
        row(verse.substr(0, verse.size() - 1), "line 1, column 24: the text stops early");
        row(verse + "0!0", "line 1, column 26: \"!\" does not belong in a 2048verse replay");
        row(verse + "002", "line 1, column 25: move 5 is blocked");
        row(verse + "00b", "line 1, column 25: a new tile must be a 2 or a 4");
        row("4x4-1_000000", "line 1, column 10: a starting tile is on a cell that is not free");
        row("replay_\n\n", "line 1, column 8: the text stops early");
        row("replay_$", "line 1, column 9: the text stops early");
        row("replay_$(\u00F1", "line 1, column 10: \"\u00F1\" does not belong in a 2048verse replay");
        row("replay_$(!", "line 1, column 10: move 1 is blocked");
        row("replay2x4_$#", "line 1, column 12: a starting tile is on a cell that is not free");
        row("REPLAY_v1RPL_B64_UlBM", "this is a 2048next replay, a format that Twenty48 does not read");

        row("014101320004000", "line 1, column 1: the code of a 4x4 board has 16 digits, but this one has 15");
        row("01410132000g0001", "line 1, column 12: found \"g\"");
        row("https://2048verse.com/p/0102347", "line 1, column 25: a position link has 8, 9, 12, 16 or 25 digits");
        row("board.2048verse.com/010234765/classic/false/4x4", "line 1, column 21: the code of a 4x4 board has 16");
        row("/p/01023476z", "line 1, column 12: found \"z\"");
        row("/p/100000000\n/p/200000000", "line 2, column 4: a second board begins here");
        row(std::string("\x89PNG\r\n\x1a\n") + '\0', "line 3, column 1: this is not UTF-8 text");
    }

    void aFaultHasItsPlaceAndCause()
    {
        QFETCH(QByteArray, bytes);
        QFETCH(QString, message);
        QCOMPARE(faultIn(bytes.toStdString()).left(message.size()), message);
    }
};

TWENTY48_TEST(ImportsTest)
#include "imports_test.moc"
