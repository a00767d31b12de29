#include "app/common/today.h"
#include "app/play/importer.h"
#include "tests/play/table.h"
#include "tests/support/faults.h"
#include "tests/support/games.h"
#include "tests/support/suite.h"

#include <QTest>

using namespace twenty48;
using namespace twenty48::app;
using namespace twenty48::testing;

/// No way of getting help leaves a game unaided.
class HelpTest : public QObject {
    Q_OBJECT

    using Notice = Session::HelpNotice;

    std::optional<Table> m_table;
    std::vector<Notice> m_notices;

    Session& session() { return *m_table->session; }
    bool isAssisted(GameId id) const { return m_table->library->games.load(id)->game.facts().assisted(); }

    void listen()
    {
        m_notices.clear();
        connect(&session(), &Session::helpNoticed, this, [this](Notice notice) { m_notices.push_back(notice); });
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
        QVERIFY(m_notices == std::vector{Notice::SeedRepeated});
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
        QVERIFY(m_notices.empty() && session().bests().unaided == session().game().score());
    }

    void aRecordOfTheSeedIsAnAttemptToo()
    {
        importContents(session(), formats::readAnything(formats::writeRecord({randomGame({}, Seed{8}, 50)})));
        session().start(Setup::dealt({}, Seed{8}));
        QVERIFY(session().game().facts().assisted());
    }

    void theFirstAttemptKeepsWhatItEarnedUntilAnotherSeesFurther()
    {
        m_table->play(30);
        const GameId first = session().current().id;
        const Score earned = session().game().score();
        session().start(Setup::dealt({}, Seed{1}));
        m_table->play(30);
        QVERIFY(!isAssisted(first));
        m_table->play(1);
        QVERIFY(isAssisted(first));
        QVERIFY(m_notices == (std::vector{Notice::SeedRepeated, Notice::OtherGameHelped}));

        session().resume(first);
        m_table->play(20);
        QVERIFY(session().game().score() > earned && session().bests().unaided == earned);
    }

    void aRepeatThatBeganOutOfSightIsFoundOut()
    {
        m_table->play(5);
        const Score earned = session().game().score();
        m_table->session.reset();
        m_table->library.reset();
        const AnotherUser user(m_table->folder.path());
        user.allow(Access::None);
        restart();
        session().start(Setup::dealt({}, Seed{1}));
        m_table->play(40);
        user.allow(Access::Write);
        QVERIFY(m_table->library->flush());
        QTRY_VERIFY(m_notices == std::vector{Notice::SeedRepeated});
        restart();
        QCOMPARE(session().bests().unaided, earned);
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
        QVERIFY(m_notices == std::vector{Notice::SeedRepeated} && session().bests().unaided == Score());
    }

    void theCoachOnACopyOfTheDailysFirstBoardIsHelp_data()
    {
        QTest::addColumn<bool>("asks");
        QTest::newRow("asked") << true;
        QTest::newRow("only copied") << false;
    }

    void theCoachOnACopyOfTheDailysFirstBoardIsHelp()
    {
        QFETCH(const bool, asks);
        const Setup daily = Setup::daily(today());
        session().start(daily);
        session().start(Setup::typed(daily.start.board.rotated(), {}, Seed{5}));
        restart();
        const bool mirrors = session().mirrorsLiveGame();
        for (int hint = 0; asks && hint < 2; ++hint)
            QVERIFY(session().admitCoach(session().current()));
        if (daily.day != today())
            QSKIP("midnight has passed");
        QVERIFY(mirrors && m_notices == std::vector(asks ? 1 : 0, Notice::OtherGameHelped));

        restart();
        session().start(daily);
        m_table->play(20);
        QCOMPARE(session().bests().unaided, asks ? Score() : session().game().score());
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

    void theCoachOnALiveBoardIsHelpOrIsRefused_data()
    {
        QTest::addColumn<bool>("strict");
        QTest::addColumn<QString>("route");
        for (const char* route : {"set up", "turned", "changed a little", "played on", "reviewed from elsewhere"}) {
            QTest::addRow("%s", route) << false << route;
            QTest::addRow("%s, strict", route) << true << route;
        }
    }

    void theCoachOnALiveBoardIsHelpOrIsRefused()
    {
        QFETCH(const bool, strict);
        QFETCH(const QString, route);
        session().continueOrStart({}, strict);
        while (session().game().board().emptyCount() > 6)
            m_table->play(1);
        const StoredGame live = session().current();
        Board copy = route == "turned" ? live.game.board().rotated() : live.game.board();
        if (route == "changed a little")
            copy.tiles()[0] = Tile::fromRank(copy.tiles()[0].rank() + 1);
        if (route == "played on")
            session().branch(live.game, live.game.moveCount());
        else
            session().start(Setup::typed(copy, {}, Seed{5}));
        m_table->play(1);
        restart();
        QVERIFY(session().mirrorsLiveGame() && !isAssisted(live.id));
        const StoredGame practice = session().current();
        if (route == "reviewed from elsewhere")
            session().resume(live.id);

        QCOMPARE(session().admitCoach(practice), !strict);
        QCOMPARE(isAssisted(live.id), !strict);
        QVERIFY(m_notices == std::vector{strict ? Notice::RefusedForStrictGame : Notice::OtherGameHelped});
    }

    void practiceOnAnEarlierOrFinishedBoardIsFree()
    {
        session().continueOrStart({}, true);
        m_table->play(12);
        const StoredGame live = session().current();
        session().start(Setup::typed(live.game.positionAt(2).board, {}, Seed{5}));
        QVERIFY(session().admitCoach(session().current()));

        session().resume(live.id);
        m_table->play(10'000);
        const Game finished = session().game();
        session().branch(finished, finished.moveCount() - 1);
        QVERIFY(session().admitCoach(session().current()) && m_notices.empty());
    }
};

TWENTY48_TEST(HelpTest)
#include "help_test.moc"
