#include "tests/formats/reading.h"
#include "tests/support/games.h"

#include <QTest>

using namespace twenty48;
using namespace twenty48::formats;
using namespace twenty48::testing;

class GameCodeTest : public QObject {
    Q_OBJECT

    static Setup setupIn(const QString& text) { return recordIn(text.toStdString()).game.setup(); }

private slots:
    void releasedCodesKeepTheirMeaning()
    {
        using namespace std::chrono;
        QCOMPARE(writeGameCode(Setup::dealt(Rules(), Seed{1})), "T48-0000-0000-0000-025G");
        QVERIFY(setupIn("T48-25MQ-X0Q1") == Setup::daily(2026y / December / 25));
        const Setup typed = setupIn("T48-5900-2CZY-P8X5-E1DD-MPPB-9RA5-1XRQ-C");
        QVERIFY(typed.start == (Position{boardOf("2 8 4/8 16 2/4 2 4"), Score(92)}));
        QCOMPARE(typed.rules.foursPercent, 0);
        QVERIFY(setupIn("T48-801C-R000-0000-0000-0GRW") == Setup::dealt(Rules::sprint(), Seed{1}));
    }

    void anySetupComesBack()
    {
        Random random(Seed{3});
        for (int round = 0; round < 300; ++round) {
            const Rules rules{randomSize(random),
                              random.below(101),
                              1 + random.below(4),
                              random.below(2) == 0 ? Scoring::Sum : Scoring::Flat,
                              Tile::fromRank(2 + random.below(61)),
                              round % 3 == 0 ? std::optional(Rules::maxTimeLimit / (1 + round * round / 2))
                                             : std::nullopt};
            Board board = randomBoard(random, rules.size, 1 + random.below(Tile::maxRank));
            board[{0, 0}] = tileTwo;
            Setup typed = Setup::typed(board, rules, Seed{random.next()});
            typed.start.score = Score(random.next() >> random.below(64));
            const std::chrono::sys_days day(std::chrono::days(random.below(80000) - 40000));
            for (const Setup& setup : {Setup::dealt(rules, Seed{random.next()}), Setup::daily(day, rules), typed})
                QVERIFY(recordIn(writeGameCode(setup)).game.setup() == setup);
        }
    }

    void itSurvivesBeingPassedOn_data()
    {
        QTest::addColumn<QString>("text");
        QTest::newRow("lower case") << "t48-0000-0000-0000-025g";
        QTest::newRow("in a sentence") << "Beat my 2048 in game.t48-old! Try T48-0000-0000-0000-025G. Good luck";
        QTest::newRow("in markup") << "**`T48-0000-0000-0000-025G`**";
        QTest::newRow("smart dashes") << "T48\u20130000\u20110000\u20140000\u2212025G";
        QTest::newRow("invisible breaks") << "T48-\u200B0000-00\u00AD00-0000-025G";
        QTest::newRow("wrapped") << "T48-0000-0000-\r\n0000-025G";
        QTest::newRow("wrapped in a quotation") << "> Try T4\n> 8-0000-00\n> > 00-0000-025G";
        QTest::newRow("escaped for Markdown") << R"(T48\-0000\-0000\-0000\-025G)";
        QTest::newRow("quoted-printable") << "T48-0000-00=\r\n00-0000-025G";
        QTest::newRow("no dashes") << "T48000000000000025G";
        QTest::newRow("letter O for zero") << "T48-OOOO-oooo-0000-O25G";
    }

    void itSurvivesBeingPassedOn()
    {
        QFETCH(QString, text);
        QVERIFY(setupIn(text) == Setup::dealt(Rules(), Seed{1}));
    }

    void slipsAreCaught()
    {
        const std::string code = writeGameCode(Setup::dealt(Rules(), Seed{0x1234'5678'9abc'def0}));
        const QString refusal = "line 1, column 1: the game code is mistyped or cut short";
        for (std::size_t at = 4; at < code.size(); ++at) {
            QCOMPARE(faultIn(code.substr(0, at)), refusal);
            for (const char symbol : std::string_view("0123456789ABCDEFGHJKMNPQRSTVWXYZ")) {
                if (symbol != code[at])
                    QCOMPARE(faultIn(std::string(code).replace(at, 1, 1, symbol)), refusal);
            }
            const std::size_t next = code.find_first_not_of('-', at + 1);
            if (next != std::string::npos && code[at] != '-' && code[at] != code[next]) {
                std::string swapped = code;
                std::swap(swapped[at], swapped[next]);
                QCOMPARE(faultIn(swapped), refusal);
            }
        }
    }
};

TWENTY48_TEST(GameCodeTest)
#include "game_code_test.moc"
