#include "app/common/today.h"
#include "app/play/importer.h"
#include "tests/play/table.h"
#include "tests/support/games.h"
#include "tests/support/suite.h"

#include <QTest>

using namespace twenty48;
using namespace twenty48::app;
using namespace twenty48::testing;

/// What makes a game assisted, and what does not.
class HelpTest : public QObject {
    Q_OBJECT

    std::optional<Table> m_table;
    int m_repeats = 0;

    Session& session() { return *m_table->session; }
    bool isAssisted(GameId id) const { return m_table->library->games.load(id)->game.facts().assisted(); }

    void listen()
    {
        m_repeats = 0;
        connect(&session(), &Session::seedRepeated, this, [this] { ++m_repeats; });
    }

    void restart()
    {
        m_table->restart();
        listen();
    }

private slots:
    void init()
    {
        m_table.emplace();
        listen();
    }

    void aSeedThatTheCoachPlayedCannotBeKeyedInForABest_data()
    {
        QTest::addColumn<bool>("deleted");
        QTest::addColumn<int>("goalRank");
        QTest::newRow("the same code") << false << 11;
        QTest::newRow("deleted first") << true << 11;
        QTest::newRow("another goal") << false << 12;
    }

    void aSeedThatTheCoachPlayedCannotBeKeyedInForABest()
    {
        QFETCH(const bool, deleted);
        QFETCH(const int, goalRank);
        const Game answer = randomGame({}, Seed{1}, 40);
        for (const Turn& turn : answer.turns())
            session().play(turn.direction, Session::Mover::Coach);
        if (deleted)
            session().remove(session().current().id);
        restart();

        Setup again = Setup::dealt({.size = {}, .goal = Tile::fromRank(goalRank)}, Seed{1});
        again.strict = true;
        session().start(again);
        QVERIFY(m_repeats == 1);
        for (const Turn& turn : answer.turns())
            session().play(turn.direction);
        restart();
        QVERIFY(session().bests() == (Bests{Score(), answer.score()}));
        QVERIFY(session().current().milestones.reached.empty());
        QVERIFY(
            formats::readAnything(formats::writeRecord(session().current().record())).record->game.facts().assisted());
    }

    void aSeedThatWasOnlyDealtOrIsOnAnotherBoardIsStillNew()
    {
        session().newGame();
        session().start(Setup::dealt({}, Seed{1}));
        m_table->play(9);
        session().start(Setup::dealt(Rules::classic({5, 5}), Seed{1}));
        m_table->play(19);
        QVERIFY(m_repeats == 0 && session().bests().unaided == session().game().score());
    }

    void aRecordOfTheSeedIsAnAttemptToo()
    {
        importContents(session(), formats::readAnything(formats::writeRecord({randomGame({}, Seed{8}, 50)})));
        session().start(Setup::dealt({}, Seed{8}));
        QVERIFY(session().game().facts().assisted());
    }

    void aSecondAttemptLeavesTheFirstUnaided()
    {
        m_table->play(30);
        const GameId first = session().current().id;
        session().start(Setup::dealt({}, Seed{1}));
        m_table->play(40);
        QVERIFY(m_repeats == 1 && session().game().facts().assisted() && !isAssisted(first));
    }

    void aHintBeforeTheDailysFirstMoveIsRemembered()
    {
        const Setup daily = Setup::daily(std::chrono::sys_days(std::chrono::days(20'000)));
        session().start(daily);
        session().noteHint();
        session().newGame();
        restart();
        QVERIFY(m_table->library->games.list().empty());
        session().start(daily);
        m_table->play(20);
        QVERIFY(m_repeats == 1 && session().bests().unaided == Score());
    }

    void aDeletedDailyStartsAfreshButNotUnaided()
    {
        const Setup daily = Setup::daily(std::chrono::sys_days(std::chrono::days(20'000)));
        session().start(daily);
        m_table->play(10);
        const Score earned = session().game().score();
        session().remove(session().current().id);
        restart();
        session().start(daily);
        m_table->play(40);
        QVERIFY(session().game().score() > earned && session().bests().unaided == earned);
    }

    void valuesAreAHintOnlyInAGameThatHasAStandingToLose()
    {
        m_table->play(10'000);
        const StoredGame finished = session().current();
        session().branch(finished.game, 5);
        m_table->play(1);
        const StoredGame practice = session().current();
        session().newGame();
        m_table->play(12);
        const StoredGame live = session().current();
        session().newGame();

        session().noteAnalysis(finished);
        session().noteAnalysis(practice);
        QVERIFY(m_repeats == 0 && !isAssisted(finished.id) && !isAssisted(practice.id));
        session().noteAnalysis(live);
        restart();
        QVERIFY(isAssisted(live.id) && !session().game().facts().assisted());
    }

    void helpOnTheSameBoardElsewhereLeavesAGameUnaided()
    {
        m_table->play(30);
        const StoredGame live = session().current();
        const Setup daily = Setup::daily(today());
        const auto takeHelp = [&] {
            session().noteAnalysis(session().current());
            session().noteHint();
            for (const Direction direction : allDirections)
                session().play(direction, Session::Mover::Coach);
            session().undo();
        };
        session().branch(live.game, live.game.moveCount());
        takeHelp();
        for (const Board& board : {live.game.board(), daily.start.board}) {
            session().start(Setup::typed(board, {}, randomSeed()));
            takeHelp();
        }

        session().start(daily);
        QVERIFY(m_repeats == 0 && !isAssisted(live.id) && !session().game().facts().assisted());
    }
};

TWENTY48_TEST(HelpTest)
#include "help_test.moc"
