#include "tests/formats/reading.h"

#include <QTest>

using namespace twenty48;
using namespace twenty48::formats;
using namespace twenty48::testing;

class TypedBoardTest : public QObject {
    Q_OBJECT

    static constexpr const char* wide = "0 2 4 0/0 0 0 0/8 0 1024 0";
    static constexpr const char* square = "0 2 4/0 0 0/8 0 1024";
    static constexpr const char* topEmpty = "0 0 0 0/0 0 0 0/2 8 4 2/32 16 8 4";

    static void addColumns()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("expected");
        QTest::addColumn<int>("score");
    }

    static void row(const char* name, const char* text, const char* expected = wide, int score = 0)
    {
        QTest::newRow(name) << text << expected << score;
    }

    static void addTypedForms()
    {
        row("spaces", "0 2 4 0\n0 0 0 0\n8 0 1024 0");
        row("one line", "0 2 4 0/0 0 0 0/8 0 1024 0");
        row("one line, spaced", " 0 2 4 0 / 0 0 0 0 / 8 0 1024 0 /");
        row("one line, commas", "0,2,4,0/0,0,0,0/8,0,1024,0");
        row("one line, semicolons between rows", "[0, 2, 4, 0; 0, 0, 0, 0; 8, 0, 1024, 0]");
        row("one line, labelled", "Board: 0 2 4 0/0 0 0 0/8 0 1024 0");
        row("commas", "0, 2, 4, 0\n0, 0, 0, 0\n8, 0, 1024, 0\n");
        row("semicolons", "0;2;4;0\n0;0;0;0\n8;0;1024;0\n");
        row("spreadsheet, empty edges", "\t\t\n\t2\t\n\t\t\n", "0 0 0/0 2 0/0 0 0");
        row("spreadsheet, margins of a square", ",,\n,0,2\n,4,0\n", "0 2/4 0");
        row("title with a hash", "#Monday\n2 0\n0 4", "2 0/0 4");
        row("exponents", "0.00e+00 2.00e+00\n1.024E+03 4", "0 2/1024 4");
        row("title with a dash", "2048 - Monday\n0 2 4 0\n0 0 0 0\n8 0 1024 0");
        row("tabs and spaces", "0 2\t4 0\t\n0 0 0 0\n8\t0\t1024\t0");
        row("dots", ".  2     4  .\n.  .     .  .\n8  .  1024  .");
        row("blank lines", "\n\n0 2 4 0\n\n0 0 0 0\n  \n8 0 1024 0\n\n");
        row("title", "My 2048 game, move 12\n0 2 4 0\n0 0 0 0\n8 0 1024 0");
        row("title with a date", "Saved 12/25/2026\n0 2 4 0\n0 0 0 0\n8 0 1024 0");
        row("title above one line", "Game 2\n0 2 4 0/0 0 0 0/8 0 1024 0");
        row("title with brackets", "Game (2) [old]\n0 2 4 0\n0 0 0 0\n8 0 1024 0");
        row("nested list", "[[0,2,4,0],[0,0,0,0],[8,0,1024,0]]");
        row("nested list, null", "board = [\n\t[null, 2, 4, None],\n\t[0, 0, 0, 0],\n\t[8, 0, 1024, 0],\n];");
        row("nested list, a number a line", "[\n[\n2,\n0\n],\n[\n0,\n4\n]\n]", "2 0/0 4");
        row("array of floats", "array([[0. 2. 4. 0.]\n [0. 0. 0. 0.]\n [8.0 0. 1024. 0.]], dtype=float64)");
        row("a list a line", "[0, 2, 4, 0]\n[0, 0, 0, 0]\n[8, 0, 1024, 0]");
        row("fenced", "```\n0 2 4 0\n0 0 0 0\n8 0 1024 0\n```");
        row("wide digits", "\uFF12\uFF0C\uFF10\n\uFF10\uFF0C\uFF14", "2 0/0 4");
        row("thousands", "2,048 16.384\n131,072 2", "2048 16384/131072 2");
        row("not thousands", "2,128\n4,256", "2 128/4 256");
        row("flat square", "2 0 0 0 4 0 0 0 8", "2 0 0/0 4 0/0 0 8");
        row("flat square, last cell blank", "2,,,,4,,,8,", "2 0 0/0 4 0/0 8 0");
        row("two wide", "2 2\n0 4\n8 0", "2 2/0 4/8 0");
        row("huge tiles", "2 1073741824\n0 4611686018427387904", "2 1073741824/0 4611686018427387904");
        row("other signs", "- 2 4 _\n- - - -\n8 \u00B7 1024 \u2013");
        row("underscores", "__ __ __ __\n__ __ __ __\n2 8 4 2\n32 16 8 4", topEmpty);
        row("dashes", "-- -- -- --\n-- -- -- --\n2 8 4 2\n32 16 8 4", topEmpty);
        row("underscores on one line", "_ _ _/2 4 8", "0 0 0/2 4 8");
        row("tiles named in a title", "I want to merge the 64 and 64\n64 0 64\n0 0 2", "64 0 64/0 0 2");
        row("dashes that are no bullets", "- 2 4\n- - -\n8 - 1024", square);
        row("cells in brackets", "[ ][2][4]\n[ ][ ][ ]\n[8][][1024]", square);
        row("comma after each bracket", "[2,0],/[0,4],", "2 0/0 4");
        row("semicolon after each row", "0 2 4;\n0 0 0;\n8 0 1024;", square);
        row("short forms", "1k 2M 32K\n2^11 1G 65k", "1024 2097152 32768/2048 1073741824 65536");
        row("quotation", "> 2 0\n> 0 4", "2 0/0 4");
        row("title as wide as a row", "2048 from Monday\n0 2 4\n0 0 0\n8 0 1024", square);
        row("title of one number", "2048\n0 2 4\n0 0 0\n8 0 1024", square);
        row("legend and link", "2 0\n0 4\n0 = empty\nhttps://example.org/p/abc", "2 0/0 4");
        row("ranks", "[[0,0,1,0],[2,3,0,0],[4,3,2,1]]", "0 0 2 0/4 8 0 0/16 8 4 2");
        row("face values that could be exponents", "[[2,4],[0,2]]", "2 4/0 2");
    }

    static void addTables()
    {
        row("spreadsheet", "\t2\t4\r\n\t\t\r\n8\t\t1024\r\n", square);
        row("spreadsheet, wide", "2\t\t4\n\t8\t\n", "2 0 4/0 8 0");
        row("spreadsheet, last tabs stripped", "\t2\t4\n\t\t8\n8\t2", "0 2 4/0 0 8/8 2 0");
        row("spreadsheet, title", "My board\t\t\n\t2\t4\n\t\t\n8\t\t1024\n", square);
        row("spreadsheet, like a GNOME header", "\t2\t4\n\t\t2\n8\t\t4\n", "0 2 4/0 0 2/8 0 4");
        row("spreadsheet, margins", ",,,,\n,0,2,4,\n,0,0,0,\n,8,0,1024,\n,,,,\n", square);
        row("spreadsheet, headings", "A,B,C,D\n0,2,4,0\n0,0,0,0\n8,0,1024,0");
        row("zeros among blanks", "0,2,4\n,,\n8,,1024", square);
        row("a stray blank line", "0,2,4\n0,0,0\n\n8,0,1024", square);
        row("decimals", "0.0,2.0,16.0,2.0\n0.0,2.0,8.0,4.0", "0 2 16 2/0 2 8 4");
        row("spaces in thousands", ";2;4\n;;\n8;;1\u202F024", square);
        row("blank commas", ",2,4\n,,\n8,,1024\n", square);
        row("trailing commas", "0,2,4,\n0,0,0,\n8,0,1024\n", square);
        row("quoted", "\"\",\"2\",\"4\"\n\"\",\"\",\"\"\n\"8\",\"\",\"1,024\"\n", square);
        row("drawn", "+---+---+----+---+\n|   |  2|   4|   |\n+---+---+----+---+\n|   |   |    |   |\n|  8|   |1024|   "
                     "|\n+---+---+----+---+");
        row("bars down the sides only", "| _ _ _ _ |\n| _ _ _ _ |\n| 2 8 4 2 |\n| 32 16 8 4 |", topEmpty);
        row("Markdown, no head", "||2|4||\n|---|---|---|---|\n|||||\n|8||**1024**||");
        row("Markdown, blank head", "||||\n|-|-|-|\n||2|4|\n||||\n|8||1024|", square);
        row("Markdown, numbered", "|1|2|3|4|\n|:-:|:-:|:-:|:-:|\n||2|4||\n|||||\n|8||1024||");
        row("Markdown, named", "A | B | C | D\n---|---|---|---\n- | 2 | 4 | -\n- | - | - | -\n8 | - | 1024 | -");
    }

    static void addProgramsOutput()
    {
        row("our own",
            "   .     2     4     .\n   .     .     .     .\n   8     .  1024     .\n\nScore  12\nMoves  8\n"
            "State  in play\nRules  3x4, fours 10%, spawn 1, scoring sum, goal 2048\nSeed   1",
            wide, 12);
        row("our own slide", R"({"board":[[4,0,0],[4,0,0]],"transitions":[{"from":[0,2],"to":[0,0],"value":2}]})",
            "4 0 0/4 0 0");
        row("in an object", R"({"grid":[[0,2,4,0],[0,0,0,0],[8,0,1024,0]],"score":12})", wide, 12);
        row("data frame", "   0  1     2\n0  0  2     4\n1  0  0     0\n2  8  0  1024", square);
        row("data frame as CSV", ",0,1,2\n0,0,2,4\n1,0,0,0\n2,8,0,1024", square);
        row("terminal game's save", "0 2 0 0 0 0 0 0 0 0 4 0 0 0 0 8\n1744\n", "0 2 0 0/0 0 0 0/0 0 4 0/0 0 0 8", 1744);
        row("score above", "Score: 1,744 (+8)\n   Hi: 9000\n0 2 4\n0 0 0\n8 0 1024", square, 1744);
        row("score below", "0 2 4 0\n0 0 0 0\n8 0 1024 0\nScore: 9000", wide, 9000);
        row("score beside", " 2  . \tScore:    12  Best:  2048\n .  8", "2 0/0 8", 12);
        row("points", "2048.c      36 pts\n\n\n 2 \u00B7\n\n\n \u00B7 16\n", "2 0/0 16", 36);
        row("only a best score", "High score: 500\n2 0\n0 4", "2 0/0 4");
        row("scores that differ", "Score: 8\nScore: 16\n2 0\n0 4", "2 0/0 4");
        row("tall cells",
            "+---+---+\n|   |   |\n|   |   |\n|   |   |\n+---+---+\n|   |   |\n| 2 | 4 |\n|   |   |\n+---+---+",
            "0 0/2 4");
        row("marked new tile", "|       | > 2 < |\n|  *4*  |  [8]  |", "0 2/4 8");
        row("padded with underscores", " _________\n|____|____|\n|>__2|__16|", "0 0/2 16");
        row("colours", "\x1b[2J\x1b[H\x1b[1;31m2\x1b(B\x1b[m 0\n0 \x1b[38;5;9m4\x1b[0m", "2 0/0 4");
    }

    static void addGuesses()
    {
        row("error in a sparse first row", "#REF!,4,\n,,2\n8,,", "line 1, column 1: \"#REF!\" is not a tile");
        row("error alone in the last row", "2,4,\n,,2\nNaN,,", "line 3, column 1: it is not clear whether this line");
        row("two points", "1.6.0 2\n0 4", "line 1, column 1: \"1.6.0\" is not a tile");
        row("no such K", "3K 2\n0 4", "line 1, column 1: \"3K\" is not a tile");
        row("row of unknowns", "? ? ? ?\n2 4 8 16\n4 8 16 32", "line 1, column 1: \"?\" is not a tile");
        row("framed row of unknowns", "|?|?|?|\n|2|4|8|\n|4|8|0|", "line 1, column 2: \"?\" is not a tile");
        row("long underscores", "|___|___|___|\n|2|4|8|\n|4|8|2|",
            "line 1, column 1: it is not clear whether this line");
        row("row of words", "2 4 8\n4 8 16\nany any any", "line 3, column 1: it is not clear whether this line");
        row("column of words", "2 4 big\n4 8 big\n8 2 big", "line 1, column 5: \"big\" is not a tile");
        row("remark", "2 4 8\n4 8 2\n8 2 4\n2 4 8 stays where it is", "line 4, column 7: \"stays\" is not a tile");
        row("labels", "Row 1: 2 4 8\nRow 2: 4 8 2", "line 1, column 1: \"Row\" is not a tile");
        row("slashes between cells", "2/4/8\n4/8/2", "line 1, column 1: \"2/4/8\" is not a tile");
        row("word between rows", "[[2,0],[0,2],x,[4,4]]", "line 1, column 14: \"x\" is not a tile");
        row("cut list", "[[2,0],[0,2],", "line 1, column 14: the text stops early");
        row("cut rows in brackets", "[2,0]\n[0,2]\n[4,", "line 3, column 1: \"[4\" is not a tile");
        row("lone number", "2 0\n0 4\n2048", "line 3, column 1: a number stands alone beside the board");
        row("too large for exponents", "1 3\n64 2", "line 1, column 1: \"1\" is not a tile");
        row("headings or exponents", "1 2 3\n0 0 0\n0 2 4", "line 1, column 1: \"1\" is not a tile");
        row("raised digits", "2\u00B2 2\u00B3\n2\u2074 0", "line 1, column 1: \"22\" is not a tile");
        row("head or empty row", "||||\n|---|---|---|\n||2||\n|4|||", "line 1, column 1: it is not clear whether this");
        row("dashes as rules", "-- -- --\n2 0 0\n0 4 0\n0 0 8", "line 1, column 1: it is not clear whether this line");
        row("dashes with no spaces", "---\n2 - -\n- 4 8", "line 1, column 1: it is not clear whether this line");
        const char* const unclearCells = "line 1, column 1: it is not clear where this board's cells are";
        row("bullets or empty column", "- 2 4 8\n- 4 8 2\n- 8 2 4", unclearCells);
        row("dashes between cells", "2 - 4\n8 - 2", unclearCells);
        row("last comma or empty column", "2,,\n4,8,", unclearCells);
        row("frame or empty edges", "|2||\n||4|\n|8||", unclearCells);
        row("blanks among zeros", "0,,2\n4,0,0", unclearCells);
        row("side by side", "2 0 0    0 0 2\n0 4 0    0 0 4\n0 0 8    0 0 8", unclearCells);
        row("first row lost either end", "2\t\n\t\t8\n8\t2\t4", "line 1, column 1: the number of cells in row 1 is 2");
        row("tabs stripped from an empty row", "2\t\t4\n\n8\t\t2", "line 3, column 1: the rows break off here");
        row("two boards", "2 0 0\n0 4 0\n\n4 0 0\n0 2 0", "line 4, column 1: the rows break off here");
        row("two lists", "[[2,0],[0,4]]\n[[4,0],[0,2]]", "line 2, column 3: the rows break off here");
        row("ruled line in a board", "2 0 0\n0 4 0\n-----\n0 0 8", "line 4, column 1: the rows break off here");
        row("words between rows", "2 0 0\n0 4 0\nand then\n0 0 8", "line 3, column 1: the rows break off here");
        row("cursor moves", "2\x1b[4C4\n8 2", "line 1, column 2: this output moves the terminal's cursor");
    }

private slots:
    void reads_data()
    {
        addColumns();
        addTypedForms();
        addTables();
        addProgramsOutput();
    }

    void reads()
    {
        QFETCH(QString, text);
        QCOMPARE(faultIn(text.toStdString()), "accepted");
        const Setup setup = recordIn(text.toStdString()).game.setup();
        QTEST(QString::fromStdString(toText(setup.start.board)), "expected");
        QTEST(static_cast<int>(setup.start.score.points()), "score");
        QVERIFY(setup.origin == Origin::Typed);
        QVERIFY(readPosition(app::plainTextOf(text)).position == setup.start);
    }

    void whatWasAssumedIsTold()
    {
        const std::vector<Note> notes = readPosition("Mine\n1 0\n0 3\nScore: 20").notes;
        QCOMPARE(notes.size(), 2U);
        QCOMPARE(notes[0].text(), "The numbers were read as exponents: 1 is a 2, and 3 is an 8.");
        QCOMPARE(notes[1].text(), "The score, 20, was taken from line 4.");
        QVERIFY(readPosition("2 0\n0 4").notes.empty());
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
        row("error in a spreadsheet", "\t#REF!\t4\n\t\t2\n8\t\t", "line 1, column 2: \"#REF!\" is not a tile");
        row("slip on one line", "x 2/0 4", "line 1, column 1: \"x\" is not a tile");
        row("slip in a list", "[[2,x],[0,2]]", "line 1, column 5: \"x\" is not a tile");
        row("short first row", "2 0 0\n0 2 0 0\n0 0 0 0", "line 1, column 1: the number of cells in row 1 is 3");
        row("short row of tabs", "2\t0\t0\n0\t2\n0\t0\t0", "line 2, column 1: the number of cells in row 2 is 2");
        row("one row", "2 2 0 0", "line 1, column 1: the board is 1x4");
        row("too wide", "2 0 0 0 0 0 0 0 0/0 0 0 0 0 0 0 0 0", "line 1, column 1: the board is 2x9");
        addGuesses();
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
