#include "tests/storage/stored.h"
#include "tests/support/faults.h"
#include "tests/support/suite.h"
#include "tests/window/player.h"

#include <QTest>

using namespace twenty48;
using namespace twenty48::ui;
using namespace twenty48::testing;

/// What the player sees of the care for their games and bests.
class KeepingTest : public QObject {
    Q_OBJECT

    /// Returns the game, closed, with a preference set.
    static Game playAndClose(Player& player)
    {
        player.play(20);
        player.program().settings().set(&Preferences::theme, ThemeId::Dark);
        Game game = player.game();
        player.program().close();
        return game;
    }

    static void checkAllIsBack(Player& player, const Game& game)
    {
        for (int launch = 0; launch < 2; ++launch) {
            QTRY_COMPARE_WITH_TIMEOUT(player.says("warning"), "", 60'000);
            QTRY_VERIFY(player.playPage().view().board() == game.board());
            QCOMPARE(player.program().session().bests().unaided, game.score());
            const Preferences& preferences = player.program().settings().preferences();
            QVERIFY(preferences.theme == ThemeId::Dark && preferences.showClock);
            player.launch();
        }
    }

private slots:
    void aLockedDatabaseShowsItsGameAndKeepsItsPreferences()
    {
        Player player;
        const Game game = playAndClose(player);
        {
            app::Connection other(app::databasePath(player.folder().path()), app::Connection::Mode::ReadWrite);
            other.run("PRAGMA locking_mode = EXCLUSIVE");
            other.run("BEGIN EXCLUSIVE");
            player.launch();
            QVERIFY2(player.says("warning").startsWith("Another program"), qPrintable(player.says("warning")));
            QCOMPARE(player.program().session().bests().unaided, game.score());
            QVERIFY(player.game().board() == game.board());
            player.program().settings().set(&Preferences::showClock, true);
        }
        checkAllIsBack(player, game);
    }

    void anUnreadableFolderGivesAllBackOnceItCanBeRead()
    {
        Player player;
        const Game game = playAndClose(player);
        const AnotherUser user(player.folder().path());
        user.allow(Access::None);
        player.launch();
        QVERIFY2(player.says("warning").contains("cannot be read"), qPrintable(player.says("warning")));
        player.program().settings().set(&Preferences::showClock, true);
        user.allow(Access::Write);
        checkAllIsBack(player, game);
    }

    void aDeleteCanBeUndoneAfterAChangeOfLanguage()
    {
        Player player;
        player.play(3);
        player.give(Command::History);
        player.press(Qt::Key_Delete);
        QVERIFY(player.program().library().games.list().empty());
        player.program().settings().set(&Preferences::language, QString("de"));
        QTRY_VERIFY(player.button("Zurück"));
        QVERIFY(QTest::qWaitForWindowActive(&player.window()));
        player.give(Command::History);
        player.press(QKeySequence("Ctrl+Z"));
        QCOMPARE(player.program().library().games.list().size(), 1U);
    }

    void aRepeatedSeedIsToldOf()
    {
        Player player;
        player.play(3);
        player.launch({"--seed", "1"});
        QVERIFY(player.says("message").contains("seen these tiles before"));
    }
};

TWENTY48_TEST(KeepingTest)
#include "keeping_test.moc"
