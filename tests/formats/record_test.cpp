#include "engine/formats/readers.h"
#include "tests/formats/reading.h"
#include "tests/support/games.h"

#include <QTest>

using namespace twenty48;
using namespace twenty48::formats;
using namespace twenty48::testing;

class RecordTest : public QObject {
    Q_OBJECT

    static bool same(const Record& one, const Record& other)
    {
        return one.game.setup() == other.game.setup() && one.game.facts() == other.game.facts() &&
               std::ranges::equal(one.game.turns(), other.game.turns()) &&
               one.game.moveCount() == other.game.moveCount() && one.startedAt == other.startedAt &&
               one.bookmarks == other.bookmarks;
    }

    /// With the check made right again, as another program that writes records would.
    static std::string resealed(const std::string& text)
    {
        const std::string body = text.substr(0, text.rfind("check"));
        return body + "check " + recordCheck(body) + "\n";
    }

private slots:
    void versionOneStaysReadable()
    {
        using namespace std::chrono;
        const std::string text = fixture("record-v1.t48");
        const Record record = recordIn(text);
        const Game& game = record.game;
        QVERIFY(game.rules() == (Rules{{2, 3}, 25, 2, Scoring::Flat, Tile::fromRank(6)}));
        QVERIFY(game.setup().seed == Seed{18446744073709551615U});
        QVERIFY(game.setup().origin == Origin::Typed && game.setup().strict);
        QVERIFY(game.setup().start == (Position{boardOf("2 2 0/0 0 8"), Score(100)}));
        QVERIFY(game.board() == boardOf("2 4 2/2 8 4"));
        QCOMPARE(game.score().points(), 105U);
        QCOMPARE(game.moveCount(), 2U);
        QCOMPARE(game.turns().size(), 3U);
        QCOMPARE(game.turns()[1].time.count(), 1500);
        QVERIFY(game.facts() == (Facts{5200ms, 1, 2, 3, Score(105), Score(110), Tile::fromRank(3)}));
        QVERIFY(record.startedAt == sys_days(2026y / March / 1) + 9h + 30min + 5s);
        QVERIFY(record.bookmarks == (std::set<std::size_t>{0, 3}));
        QCOMPARE(writeRecord(record), text);
    }

    void versionTwoStaysReadable()
    {
        using namespace std::chrono_literals;
        const std::string text = fixture("record-v2.t48");
        const Record record = recordIn(text);
        QVERIFY(record.game.setup() == Setup::dealt(Rules::sprint(), Seed{1}));
        QVERIFY(record.game.isOutOfTime() && record.game.turns().back().time == 179'999ms);
        QCOMPARE(writeRecord(record), text);

        QVERIFY(faultIn(resealed(replaced(text, "@179999", "@180000"))).endsWith("move 3 comes after the time limit"));
        QVERIFY(faultIn(resealed(replaced(text, "time 180000", "time 180001"))).contains("does not agree"));
        QVERIFY(faultIn(replaced(text, "time-limit 180", "time-limit 0")).endsWith("must be 1 to 86400 seconds"));
    }

    void everyPartOfARecordComesBack()
    {
        Random random(Seed{7});
        for (int round = 0; round < 120; ++round) {
            const Rules rules{randomSize(random), random.below(101), 1 + random.below(4),
                              random.below(2) == 0 ? Scoring::Sum : Scoring::Flat,
                              Tile::fromRank(2 + random.below(61))};
            Board board = randomBoard(random, rules.size, Tile::maxRank);
            board[{0, 0}] = tileTwo;
            const std::array setups{Setup::dealt(rules, Seed{random.next()}),
                                    Setup::daily(std::chrono::sys_days(std::chrono::days(random.below(40000))), rules),
                                    Setup::typed(board, rules, Seed{random.next()})};
            Record record{Game(setups[round % 3])};
            for (int burst = 0; burst < 10; ++burst) {
                record.game.addTime(Duration(random.below(5000)));
                playRandomly(record.game, random.below(60), Seed{random.next()});
                record.bookmarks.insert(record.game.moveCount());
            }
            if (round % 4 == 0)
                record.game = record.game.branchAt(record.game.moveCount(), Seed{1});
            for (int undos = random.below(4); undos > 0; --undos)
                record.game.undo();
            if (round % 2 == 0)
                record.startedAt = std::chrono::sys_seconds(std::chrono::seconds(random.below(2'000'000'000)));
            QVERIFY2(same(recordIn(writeRecord(record)), record), writeRecord(record).c_str());
        }
    }

    void aBookmarkPastTheEndIsLeftOut()
    {
        const Record record{randomGame(Rules(), Seed{1}, 5), {}, {2, 9}};
        QVERIFY(recordIn(writeRecord(record)).bookmarks == std::set<std::size_t>{2});
    }

    void linesAboveTheTitleAreSkipped()
    {
        const std::string text = fixture("record-v1.t48");
        QCOMPARE(writeRecord(recordIn("Look at this one:\n\n" + text)), text);
    }

    void everyCutIsNoticed()
    {
        const std::string text = fixture("record-v1.t48");
        for (std::size_t size = text.find('\n'); size + 1 < text.size(); ++size)
            QVERIFY2(faultIn(text.substr(0, size)).endsWith("its end is missing"), text.substr(0, size).c_str());
    }

    void everyChangedCharacterIsNoticed()
    {
        const std::string text = fixture("record-v1.t48");
        for (std::size_t at = 0; at < text.size(); ++at) {
            std::string edited = text;
            edited[at] = text[at] == '4' ? '2' : '4';
            QVERIFY2(faultIn(edited) != "accepted", edited.c_str());
        }
    }

    void aFaultHasItsPlaceAndCause_data()
    {
        QTest::addColumn<QString>("old");
        QTest::addColumn<QString>("fresh");
        QTest::addColumn<QString>("message");
        const auto row = [](const char* old, const char* fresh, const char* message) {
            QTest::newRow(fresh) << old << fresh << message;
        };
        row("record 1", "record 3", "line 1, column 1: this record is in format 3, which needs a newer Twenty48");
        row("size 2x3", "size 9x3", R"(line 2, column 6: found "9x3" where "2x2 ... 8x8" belongs)");
        row("fours 25", "fours 101", R"(line 3, column 7: "101" is not a whole number from 0 to 100)");
        row("goal 64", "goal 2", "line 6, column 1: the goal must be a power of two from 4 to 2^62");
        row("origin typed", "colour red", R"(line 8, column 1: found "colour red" where "origin" belongs)");
        row("2 2 0/0 0 8", "2 2 0/0 8", "line 10, column 19: the number of cells in row 2 is 2, but should be 3");
        row("L 2b1 4c2", "X 2b1 4c2", R"(line 15, column 1: found "X" where "L|R|U|D" belongs)");
        row("L 2b1 4c2", "L 8b1 4c2", R"(line 15, column 3: found "8b1" where "2a1 ... 4h8" belongs)");
        row("L 2b1 4c2", "L 2a1 4c2", "line 15, column 1: move 1 puts its new tile on a cell that is not free");
        row("U 2a2", "L 2a2", "line 17, column 1: move 3 is blocked: it moves no tile");
        row("\nscore 105", "\nscore 905",
            R"(line 21, column 1: "score 905" does not agree with the rest of the record)");
        row("undos 1", "undos 0", "line 31, column 1: the record was changed after it was saved: its check is wrong");
    }

    void aFaultHasItsPlaceAndCause()
    {
        QFETCH(QString, old);
        QFETCH(QString, fresh);
        QTEST(faultIn(replaced(fixture("record-v1.t48"), old.toStdString(), fresh.toStdString())), "message");
    }

    void aDealtGameMustHaveItsSeedsTiles()
    {
        Setup setup = Setup::dealt(Rules(), Seed{5});
        setup.origin = Origin::Foreign;
        Game game(setup);
        playRandomly(game, 1);
        const auto asDealt = [](const Game& foreign) {
            return resealed(replaced(writeRecord({foreign}), "origin foreign", "origin dealt"));
        };
        QCOMPARE(faultIn(asDealt(game)), "accepted");
        QVERIFY(faultIn(resealed(replaced(asDealt(game), "seed 5", "seed 6"))).contains("\"start-board"));

        const Spawn dealt = game.turns()[0].spawns[0];
        Turn chosen{game.turns()[0].direction, {}, {}};
        chosen.spawns.add({dealt.at, dealt.tile == tileTwo ? tileFour : tileTwo});
        Game cheated(setup);
        cheated.append(chosen);
        QVERIFY(faultIn(asDealt(cheated)).startsWith("line 13, column 1:"));
    }
};

TWENTY48_TEST(RecordTest)
#include "record_test.moc"
