#include "tests/formats/reading.h"

#include <QTest>

using namespace twenty48;
using namespace twenty48::formats;
using namespace twenty48::testing;

/// Boards as people post them and games print them: the position, and all that the reader tells of it.
class PostedBoardTest : public QObject {
    Q_OBJECT

    static constexpr const char* usual = "0 0 2 0/0 0 0 0/16 8 4 2/256 64 32 4";
    static constexpr const char* topEmpty = "0 0 0 0/0 0 0 0/2 8 4 2/32 16 8 4";

    static void row(const char* name, const QString& text, const char* board, const char* told = "", int score = 0)
    {
        QTest::newRow(name) << text << board << told << score;
    }

    static void refusal(const char* name, const char* text, const char* message)
    {
        QTest::newRow(name) << text << message;
    }

    static void rowsFromTerminalGames(const QString& plain)
    {
        row("score above", "Score: 1,744 (+8)\n   Hi: 9000\n" + plain, usual,
            "The score, 1744, was taken from line 1. Line 2 was skipped.", 1744);
        row("score beside", " 2  . \tScore:    12  Best:  2048\n .  8", "2 0/0 8",
            "The score, 12, was taken from line 1.", 12);
        row("points", "2048.c      36 pts\n\n\n 2 \u00B7\n\n\n \u00B7 16\n", "2 0/0 16",
            "The score, 36, was taken from line 1.", 36);
        row("only a best score", "High score: 500\n" + plain, usual, "Line 1 was skipped.");
        row("scores that differ", "Score: 8\nScore: 16\n" + plain, usual, "Lines 1-2 were skipped.");
        row("score of the second board", "2 0\n0 4\nScore: 8\n4 0\n0 2", "2 0/0 4",
            "Only the first board was read; another is on line 4. Line 3 was skipped.");
        row("scores below two boards", "2 0\n0 4\nscore 8\n4 0\n0 2\nscore 12", "2 0/0 4",
            "Only the first board was read; another is on line 4. The score, 8, was taken from line 3.", 8);
        row("tall cells",
            "+---+---+\n|   |   |\n|   |   |\n|   |   |\n+---+---+\n|   |   |\n| 2 | 4 |\n|   |   |\n+---+---+",
            "0 0/2 4");
        row("marked new tile", "|       | > 2 < |\n|  *4*  |  [8]  |", "0 2/4 8");
        row("padded with underscores", " _________\n|____|____|\n|>__2|__16|", "0 0/2 16");
        row("colours", "\x1b[2J\x1b[H\x1b[1;31m2\x1b(B\x1b[m 0\n0 \x1b[38;5;9m4\x1b[0m", "2 0/0 4");
    }

    static void rowsWithGaps(const QString& plain)
    {
        row("two boards", plain + "\n\n2 0 0 0\n0 0 0 0\n0 0 0 0\n0 0 0 4", usual,
            "Only the first board was read; another is on line 6.");
        row("two boards and a ruled line", plain + "\n-----\n" + plain, usual,
            "Only the first board was read; another is on line 6.");
        row("ruled line in a wide board", "2 0 0 0 0\n0 4 0 0 0\n-----\n0 0 8 0 0\n0 0 0 2 0",
            "2 0 0 0 0/0 4 0 0 0/0 0 8 0 0/0 0 0 2 0",
            "The rows from line 4 were read as part of the board above them.");
        row("gap in a 4x3", "2 0 0\n0 4 0\n\n0 0 8\n2 0 0", "2 0 0/0 4 0/0 0 8/2 0 0",
            "The rows from line 4 were read as part of the board above them.");
        row("two lists", "[[2,0],[0,4]]\n[[4,0],[0,2]]", "2 0/0 4",
            "Only the first board was read; another is on line 2.");
        row("side by side", "2 0 0    0 0 2\n0 4 0    0 0 4\n0 0 8    0 0 8", "2 0 0/0 4 0/0 0 8",
            "Only the first board was read; another is on line 1.");
        row("gap in a square", "0 0 2 0\n0 0 0 0\n\n16 8 4 2\n256 64 32 4", usual,
            "The rows from line 4 were read as part of the board above them.");
    }

private slots:
    void reads_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("board");
        QTest::addColumn<QString>("told");
        QTest::addColumn<int>("score");
        const QString plain = "0 0 2 0\n0 0 0 0\n16 8 4 2\n256 64 32 4";

        row("plain", plain, usual);
        row("K", "32K 16K 8K 4K\n64 128 256 512\n32 16 8 4\n0 2 0 0",
            "32768 16384 8192 4096/64 128 256 512/32 16 8 4/0 2 0 0");
        row("other short forms", "1k 2M\n2^11 1G", "1024 2097152/2048 1073741824");
        row("round thousands", "65k 2\n0 4", "65536 2/0 4", "\"65k\" was read as 65536.");
        row("remark", plain + "  <- keep this row", usual, "Text beside the cells on line 4 was skipped.");
        row("remark with no sign", plain + " stays put", usual, "Text beside the cells on line 4 was skipped.");
        row("remark in a list", "[[2,0], # top\n [0,4]]", "2 0/0 4", "Text beside the cells on line 1 was skipped.");
        row("remark after a list row", "[2,0,0] <- top\n[0,4,0]\n[0,0,8]", "2 0 0/0 4 0/0 0 8",
            "Text beside the cells on line 1 was skipped.");
        row("underscores", "__ __ __ __\n__ __ __ __\n2 8 4 2\n32 16 8 4", topEmpty);
        row("dashes", "-- -- -- --\n-- -- -- --\n2 8 4 2\n32 16 8 4", topEmpty);
        row("dashes as rules", "--- -- -- -\n" + plain + "\n--- -- -- -", usual);
        row("cells in brackets", "[ ][ ][2]\n[ ][ ][ ]\n[4][8][ ]", "0 0 2/0 0 0/4 8 0");
        row("titles and notes", "Help\nme\n\n" + plain + "\nThanks", usual, "Lines 1-2, 8 were skipped.");
        row("row quoted below", plain + "\n\nthen I get 2 0 0 0 on top", usual, "Line 6 was skipped.");
        row("quoted", "> 2 0\n> 0 4", "2 0/0 4");
        row("bullets", "- 2 0 0\n- 0 4 0", "2 0 0/0 4 0", "Text beside the cells on lines 1-2 was skipped.");
        row("dashes that are no bullets", "- 2 -\n- 4 8", "0 2 0/0 4 8");
        row("data frame", "   0  1  2\n0  2  0  0\n1  0  4  0\n2  0  0  8", "2 0 0/0 4 0/0 0 8",
            "Line 1 was skipped. Text beside the cells on lines 2-4 was skipped.");
        row("LaTeX", "2 & & 4 \\\\\n & 8 & 2 \\\\", "2 0 4/0 8 2");
        row("bar after each cell", "  |  | 2|  |\n  |  |  |  |\n16| 8| 4| 2|\n256|64|32| 4|", usual,
            "Blank rows or columns were taken for margins.");
        row("comma after each cell", "2,4,2,4,\n4,2,4,2,\n2,4,2,4,\n4,2,4,4,", "2 4 2 4/4 2 4 2/2 4 2 4/4 2 4 4",
            "Blank rows or columns were taken for margins.");
        row("blank last row", "2,4\n,8\n,", "2 4/0 8/0 0", "The cells were laid out as 3x2, row by row.");
        row("blank last column", "2,,\n4,8,", "2 0 0/4 8 0", "The cells were laid out as 2x3, row by row.");
        row("tabs stripped from an empty row", "\t2\t4\n\n8", "0 2 4/0 0 0/8 0 0", "Line 2 was read as an empty row.");
        const char* const fourByFour = "The cells were laid out as 4x4, row by row.";
        row("no frame, both edges empty", "  | 2|  |  \n  |  | 4|  \n  |  |  |  \n  | 8|  |  ",
            "0 2 0 0/0 0 4 0/0 0 0 0/0 8 0 0", fourByFour);
        row("frame or empty edges", "|2||\n||4|\n|8||", "2 0/0 4/8 0", "The cells were laid out as 3x2, row by row.");
        row("bar after each written cell", "0|2|\n4|0|\n0|8|", "0 2/4 0/0 8",
            "Blank rows or columns were taken for margins.");
        row("spreadsheet, trimmed by a chat", "2\t\n\t\t\t\n16\t8\t4\t2\n256\t64\t32\t4", usual,
            "Empty cells were added at the start of line 1.");
        row("spreadsheet, lines stripped", "\t2\n4\n8\t8\t8\n", "0 2 0/4 0 0/8 8 8",
            "Empty cells were added at the end of lines 1-2.");
        row("labels before blank cells", "Row 1: ,2,\nRow 2: ,,4\nRow 3: 8,,", "0 2 0/0 0 4/8 0 0",
            "Text beside the cells on lines 1-3 was skipped.");
        row("labels and a gap", "A: 2 4 8\n\nB: 4 8 2\nC: 8 2 4", "2 4 8/4 8 2/8 2 4",
            "The rows from line 3 were read as part of the board above them. "
            "Text beside the cells on lines 1, 3-4 was skipped.");
        row("bars down the sides only", "| _ _ _ _ |\n| _ _ _ _ |\n| 2 8 4 2 |\n| 32 16 8 4 |", topEmpty);
        row("slashes between cells", "_/_/_/_\n_/_/_/_\n2/8/4/2\n32/16/8/4", topEmpty);
        row("dashes between cells", QString(plain).replace(" ", " - "), usual, fourByFour);
        row("doubled bars", QString(plain).replace(" ", "||"), usual, fourByFour);
        row("empty columns that are no dividers", "|   |256|   |  4|\n|   |  4|   |  2|", "0 256 0 4/0 4 0 2",
            "The cells were laid out as 2x4, row by row.");
        row("semicolon after each row", "\t\t2;\n4\t\t;\n\t8\t;", "0 0 2/4 0 0/0 8 0");
        row("comma after each bracket", "[2,0],/[0,4],", "2 0/0 4");
        row("legend", plain + "\n0 = empty", usual, "Line 5 was skipped.");
        row("link below", plain + "\nhttps://example.org/p/abc", usual, "Line 5 was skipped.");

        const QString body = "|||2||\n|||||\n|16|8|4|2|\n|256|64|32|4|";
        row("Markdown, no head", "|||2||\n|-|-|-|-|\n|||||\n|16|8|4|2|\n|256|64|32|4|", usual);
        row("Markdown, blank head", "|||||\n|-|-|-|-|\n" + body, usual, "Line 1 was skipped.");
        row("Markdown, empty top row", "||||\n|-|-|-|\n||2||\n|4|||", "0 0 0/0 2 0/4 0 0",
            "Line 1 was read as an empty row.");
        row("Markdown, numbered", "|1|2|3|4|\n|-|-|-|-|\n" + body, usual, "Line 1 was skipped.");

        rowsWithGaps(plain);
        rowsFromTerminalGames(plain);

        const char* const asExponents = "The numbers were read as exponents: 1 is a 2, and 3 is an 8.";
        row("exponents", "[[0,0,1,0],[2,3,0,0],[4,3,2,1],[8,6,5,2]]", "0 0 2 0/4 8 0 0/16 8 4 2/256 64 32 4",
            asExponents);
        row("exponents that count along", "1 2 3\n0 0 0\n0 2 4", "2 4 8/0 0 0/0 4 16", asExponents);
        row("face values that could be exponents", "[[2,4],[0,2]]", "2 4/0 2");
        row("another program's grid", R"({"grid":[[2,0],[0,4]],"score":12})", "2 0/0 4",
            "The score, 12, was taken from line 1.", 12);

        row("link, 3x3", "https://2048verse.com/p/010234765", "0 2 0/4 8 16/128 64 32");
        row("link, 3x4", "2048verse.com/p/0102347650ab", "0 2 0 4/8 16 128 64/32 0 1024 2048",
            "The cells were laid out as 3x4, row by row.");
        row("link with g", "/p/g000000000000001", "65536 0 0 0/0 0 0 0/0 0 0 0/0 0 0 2");
        row("code", "Best:\nboard 0x1000000000000002", "2 0 0 0/0 0 0 0/0 0 0 0/0 0 0 4",
            "The code's first digit was taken for the top left cell. Line 1 was skipped.");
        row("two links", "/p/100000000\n/p/200000000", "2 0 0/0 0 0/0 0 0",
            "Only the first board was read; another is on line 2.");
    }

    void reads()
    {
        QFETCH(QString, text);
        QCOMPARE(faultIn(text.toStdString()), "accepted");
        const Contents contents = readAnything(text.toStdString());
        const Position start = contents.record->game.setup().start;
        QTEST(QString::fromStdString(toText(start.board)), "board");
        QTEST(static_cast<int>(start.score.points()), "score");
        QStringList told;
        for (const Note& note : contents.notes)
            told.append(QString::fromStdString(note.text()));
        QTEST(told.join(' '), "told");
        QVERIFY(readPosition(text.toStdString()).position == start);
    }

    void refuses_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("message");
        refusal("no such K", "3K 2\n0 4", "line 1, column 1: \"3K\" is not a tile");
        refusal("row of unknowns", "? ? ? ?\n2 4 8 16\n4 8 16 32", "line 1, column 1: \"?\" is not a tile");
        refusal("row of words", "2 4 8\n4 8 16\nany any any", "line 3, column 1: \"any\" is not a tile");
        refusal("column of words", "2 4 big\n4 8 big\n8 2 big", "line 1, column 5: \"big\" is not a tile");
        refusal("short row with a remark", "2 4 8 2\n4 8 2 4\n8 2 4 <- keep this row",
                "line 3, column 7: \"<-\" is not a tile");
        refusal("word alone in a row", "\t\tbig\n4\t8\t\n\t2\t2", "line 1, column 3: \"big\" is not a tile");
        refusal("word before a lone tile", ",about 2,\n4,8,\n,2,2", "line 1, column 2: \"about\" is not a tile");
        refusal("row with no spaces", "2 4 8\n4 8 2\n020", "line 3, column 1: \"020\" is not a tile");
        refusal("sentence or row", "2 0\n0 4\n2 2 would be better",
                "line 3, column 1: it is not clear whether this line is a row");
        refusal("head or empty row", "|||\n|-|-|\n|2||\n||4|\n|8||",
                "line 1, column 1: it is not clear whether this line is a row");
        refusal("bullets or empty column", "- 2 4 8\n- 4 8 2\n- 8 2 4",
                "line 1, column 1: it is not clear whether the edge");
        refusal("first row lost either end", "2\n4\t8\t2\n8\t2\t4",
                "line 1, column 1: the number of cells in row 1 is 1, but should be 3");
        refusal("number under a spreadsheet", "2\t\n\t4\n2048",
                "line 3, column 1: it is not clear whether this line is a row");
        refusal("labelled row that does not fit", "Row 1: 8\nRow 2: 16\t16\nRow 3: \t2",
                "line 1, column 1: it is not clear whether this line is a row");
        refusal("lone row under a board", "2 0\n0 4\n\n4 0",
                "line 4, column 1: it is not clear whether this row and those above");
        refusal("words between rows", "2 0 0 0\n0 4 0 0\nand then\n0 0 8 0\n0 0 0 2",
                "line 4, column 1: it is not clear whether this row and those above");
        refusal("cut rows in brackets", "[2,0]\n[0,2]\n[4,", "line 3, column 4: the text stops early");
        refusal("too large for exponents", "1 3\n64 2", "line 1, column 1: \"1\" is not a tile");
        refusal("cursor moves", "2\x1b[4C4\n8 2", "line 1: this output moves the terminal's cursor");
        refusal("cut link", "https://2048verse.com/p/0102347",
                "line 1, column 25: a position link has 8, 9, 12, 16 or 25 digits");
        refusal("bad link", "/p/01023476z", "line 1, column 12: found \"z\"");
    }

    void refuses()
    {
        QFETCH(QString, text);
        QFETCH(QString, message);
        QCOMPARE(faultIn(text.toStdString()).left(message.size()), message);
    }
};

TWENTY48_TEST(PostedBoardTest)
#include "posted_board_test.moc"
