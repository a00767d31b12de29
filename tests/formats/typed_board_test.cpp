#include "tests/formats/reading.h"

#include <QTest>

using namespace twenty48;
using namespace twenty48::formats;
using namespace twenty48::testing;

class TypedBoardTest : public QObject {
    Q_OBJECT

    static void addColumns()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("expected");
    }

    static void row(const char* name, const char* text, const char* expected = "0 2 4 0/0 0 0 0/8 0 1024 0")
    {
        QTest::newRow(name) << text << expected;
    }

private slots:
    void reads_data()
    {
        addColumns();
        row("spaces", "0 2 4 0\n0 0 0 0\n8 0 1024 0");
        row("one line", "0 2 4 0/0 0 0 0/8 0 1024 0");
        row("one line, spaced", " 0 2 4 0 / 0 0 0 0 / 8 0 1024 0 /");
        row("one line, commas", "0,2,4,0/0,0,0,0/8,0,1024,0");
        row("one line, semicolons between rows", "[0, 2, 4, 0; 0, 0, 0, 0; 8, 0, 1024, 0]");
        row("one line, labelled", "Board: 0 2 4 0/0 0 0 0/8 0 1024 0");
        row("commas", "0, 2, 4, 0\n0, 0, 0, 0\n8, 0, 1024, 0\n");
        row("trailing commas", "0,2,4,0,\n0,0,0,0,\n8,0,1024,0\n");
        row("semicolons", "0;2;4;0\n0;0;0;0\n8;0;1024;0\n");
        row("quoted", "\"\",\"2\",\"4\",\"\"\n\"\",\"\",\"\",\"\"\n\"8\",\"\",\"1,024\",\"\"\n");
        row("blank commas", ",2,4,\n,,,\n8,,1024,\n");
        row("spreadsheet", "\t2\t4\t\r\n\t\t\t\r\n8\t\t1024\t\r\n");
        row("spreadsheet, empty edges", "\t\t\n\t2\t\n\t\t\n", "0 0 0/0 2 0/0 0 0");
        row("spreadsheet, last tabs stripped", "\t2\t4\t\n\t\t\t\n8\t\t1024");
        row("spreadsheet, title", "My board\t\t\t\n\t2\t4\t\n\t\t\t\n8\t\t1024\t\n");
        row("spreadsheet, margins", ",,,,\n,0,2,4,0\n,0,0,0,0\n,,,,\n,8,0,1024,0\n,,,,\n");
        row("spreadsheet, margins of a square", ",,\n,0,2\n,4,0\n", "0 2/4 0");
        row("blank column that makes a square", "0,2,\n4,0,\n0,0,\n", "0 2 0/4 0 0/0 0 0");
        row("spreadsheet, title and gap", "Mine,\n,\n2,\n,4\n", "2 0/0 4");
        row("title and gap that would make a square", "Mine,,\n,,\n2,4,8\n0,0,16\n", "2 4 8/0 0 16");
        row("title with a hash", "#Monday\n2 0\n0 4", "2 0/0 4");
        row("spreadsheet, like a GNOME header", "\t2\t4\t\n\t\t\t2\n8\t\t4\t\n", "0 2 4 0/0 0 0 2/8 0 4 0");
        row("exponents", "0.00e+00 2.00e+00\n1.024E+03 4", "0 2/1024 4");
        row("title with a dash", "2048 - Monday\n0 2 4 0\n0 0 0 0\n8 0 1024 0");
        row("tabs and spaces", "0 2\t4 0\t\n0 0 0 0\n8\t0\t1024\t0");
        row("dots", ".  2     4  .\n.  .     .  .\n8  .  1024  .");
        row("other signs", "- 2 4 _\n- - - -\n8 \u00B7 1024 .");
        row("blank lines", "\n\n0 2 4 0\n\n0 0 0 0\n  \n8 0 1024 0\n\n");
        row("title", "My 2048 game, move 12\n0 2 4 0\n0 0 0 0\n8 0 1024 0");
        row("title as wide as a row", "2048 board from Monday\n0 2 4 0\n0 0 0 0\n8 0 1024 0");
        row("title of one number", "2048\n0 2 4 0\n0 0 0 0\n8 0 1024 0");
        row("title with a date", "Saved 12/25/2026\n0 2 4 0\n0 0 0 0\n8 0 1024 0");
        row("title above one line", "Game 2\n0 2 4 0/0 0 0 0/8 0 1024 0");
        row("title with brackets", "Game (2) [old]\n0 2 4 0\n0 0 0 0\n8 0 1024 0");
        row("note below", "0 2 4 0\n0 0 0 0\n8 0 1024 0\nScore: 9000");
        row("nested list", "[[0,2,4,0],[0,0,0,0],[8,0,1024,0]]");
        row("nested list, null", "board = [\n\t[null, 2, 4, None],\n\t[0, 0, 0, 0],\n\t[8, 0, 1024, 0],\n];");
        row("nested list, a number a line", "[\n[\n2,\n0\n],\n[\n0,\n4\n]\n]", "2 0/0 4");
        row("array of floats", "array([[0. 2. 4. 0.]\n [0. 0. 0. 0.]\n [8.0 0. 1024. 0.]], dtype=float64)");
        row("in an object", R"({"board":[[0,2,4,0],[0,0,0,0],[8,0,1024,0]],"score":12})");
        row("a list a line", "[0, 2, 4, 0]\n[0, 0, 0, 0]\n[8, 0, 1024, 0]");
        row("drawn",
            "+--+--+----+--+\n|  | 2|   4|  |\n+--+--+----+--+\n|  |  |    |  |\n| 8|  |1024|  |\n+--+--+----+--+");
        row("fenced", "```\n0 2 4 0\n0 0 0 0\n8 0 1024 0\n```");
        row("wide digits", "\uFF12\uFF0C\uFF10\n\uFF10\uFF0C\uFF14", "2 0/0 4");
        row("thousands", "2,048 16.384\n131,072 2", "2048 16384/131072 2");
        row("not thousands", "2,128\n4,256", "2 128/4 256");
        row("flat square", "2 0 0 0 4 0 0 0 8", "2 0 0/0 4 0/0 0 8");
        row("flat square, last cell blank", "2,,,,4,,,8,", "2 0 0/0 4 0/0 8 0");
        row("two wide", "2 2\n0 4\n8 0", "2 2/0 4/8 0");
        row("huge tiles", "2 1073741824\n0 4611686018427387904", "2 1073741824/0 4611686018427387904");
        row("hex", "0123456789abCDEF", "0 2 4 8/16 32 64 128/256 512 1024 2048/4096 8192 16384 32768");
        row("hex with 0x", " 0x1000000000000002\n", "2 0 0 0/0 0 0 0/0 0 0 0/0 0 0 4");
        row("hex link", "see https://example.org/p/1000000000000002?x=1", "2 0 0 0/0 0 0 0/0 0 0 0/0 0 0 4");
    }

    void reads()
    {
        QFETCH(QString, text);
        QCOMPARE(faultIn(text.toStdString()), "accepted");
        QTEST(QString::fromStdString(toText(readBoard(text.toStdString()))), "expected");
        const Setup setup = recordIn(text.toStdString()).game.setup();
        QTEST(QString::fromStdString(toText(setup.start.board)), "expected");
        QVERIFY(setup.origin == Origin::Typed);
    }

    void refuses_data()
    {
        addColumns();
        row("nothing", " \n", "there is nothing to read");
        row("prose", "Dear diary,\nnothing happened.", "this is not a game record");
        row("no tiles", "0 0\n0 0", "the board is empty");
        row("not a power of two", "2 0 0\n0 6 0\n0 0 0", "line 2, column 3: \"6\" is not a tile");
        row("one", "1 0 0\n0 2 0\n0 0 0", "line 1, column 1: \"1\" is not a tile");
        row("negative", "2 0 0\n0 0 -2", "line 2, column 5: \"-2\" is not a tile");
        row("too large", "2 9223372036854775808 0\n0 0 0", "line 1, column 3: \"9223372036854775808\" is not a tile");
        row("slip in the first row", "2 O 0\n0 2 0\n0 0 0", "line 1, column 3: \"O\" is not a tile");
        row("slip in the first cell", "x 2 0\n0 2 0\n0 0 0", "line 1, column 1: \"x\" is not a tile");
        row("slip in the last row", "2 0\n0 2\n4 x", "line 3, column 3: \"x\" is not a tile");
        row("slips in the last row", "2 0 0 0\n0 2 0 0\n4 o o o", "line 3, column 3: \"o\" is not a tile");
        row("no value in the first cell", "n/a,2,4,0\n0,0,0,2\n8,0,0,0", "line 1, column 1: \"n/a\" is not a tile");
        row("error with a slash", "#DIV/0!,4,8\n0,0,2\n0,0,2", "line 1, column 1: \"#DIV/0!\" is not a tile");
        row("error in a sparse first row", "#REF!,4,\n,,2\n8,,", "line 1, column 1: \"#REF!\" is not a tile");
        row("error alone in the last row", "2,4,\n,,2\nNaN,,", "line 3, column 1: \"NaN\" is not a tile");
        row("error in a spreadsheet", "\t#REF!\t4\n\t\t2\n8\t\t", "line 1, column 2: \"#REF!\" is not a tile");
        row("slip on one line", "x 2/0 4", "line 1, column 1: \"x\" is not a tile");
        row("slip in a list", "[[2,x],[0,2]]", "line 1, column 5: \"x\" is not a tile");
        row("word between rows", "[[2,0],[0,2],x,[4,4]]", "line 1, column 14: found \"x\"");
        row("short first row", "2 0 0\n0 2 0 0\n0 0 0 0", "line 1, column 1: the number of cells in row 1 is 3");
        row("short row of tabs", "2\t0\t0\n0\t2\n0\t0\t0", "line 2, column 1: the number of cells in row 2 is 2");
        row("one row", "2 2 0 0", "line 1, column 1: the board is 1x4");
        row("too wide", "2 0 0 0 0 0 0 0 0/0 0 0 0 0 0 0 0 0", "line 1, column 1: the board is 2x9");
        row("cut list", "[[2,0],[0,2],", "line 1, column 14: the text stops early");
        row("short hex", "014101320004000", "line 1, column 1: a hex board code has 16 digits, but this one has 15");
        row("bad hex", "01410132000g0001", "line 1, column 12: found \"g\"");
    }

    void refuses()
    {
        QFETCH(QString, text);
        QFETCH(QString, expected);
        QCOMPARE(faultIn(text.toStdString()).left(expected.size()), expected);
    }

    void limitsAreStated()
    {
        QVERIFY(faultIn(std::string(100, '[') + "2,2],[2,2]").endsWith("nested more than 16 deep"));
        QVERIFY(faultIn(std::string(maxSmallInputBytes + 1, '2')).endsWith("1 MiB"));
        QVERIFY(faultIn("2 0 0\n0 0 0\n0 2 " + std::string(5000, '7')).size() < 150);
    }
};

TWENTY48_TEST(TypedBoardTest)
#include "typed_board_test.moc"
