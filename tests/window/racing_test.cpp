#include "engine/formats/formats.h"
#include "tests/support/games.h"
#include "tests/support/suite.h"
#include "tests/window/player.h"
#include "ui/review/replay_page.h"

#include <QMimeData>
#include <QSignalSpy>
#include <QTest>

using namespace twenty48;
using namespace twenty48::ui;
using namespace twenty48::testing;

class RacingTest : public QObject {
    Q_OBJECT

    static QString fileOf(const Player& player, const Game& game)
    {
        QString path = player.folder().filePath("theirs.t48");
        writeFile(path, QByteArray::fromStdString(formats::writeRecord({game})));
        return path;
    }

    static QString cardOf(Player& player)
    {
        return QTest::qWaitFor([&] { return !player.shows("resultCard").isEmpty(); }, coachPatience)
                   ? player.shows("resultCard")
                   : QString();
    }

    static QString pointsOf(Score score) { return QLocale().toString(static_cast<qulonglong>(score.points())); }

private slots:
    void aSprintHasAClockAndNoHelp()
    {
        Player player;
        player.click("New game");
        player.click("Sprint");
        QVERIFY(player.game().rules() == Rules::sprint());
        player.play(4);
        for (const Command help : {Command::Undo, Command::Hint, Command::Autoplay})
            QVERIFY(!player.window().commands()[help]->isEnabled());
        QVERIFY(!player.button("Undo") && !player.button("Hint"));
        player.click("Restart");
        QVERIFY(player.game().rules() == Rules::sprint() && player.game().moveCount() == 0);
    }

    void leavingHidesTheBoardUntilThePlayerGoesOn()
    {
        Player player({"--time", "600"});
        const auto isHidden = [&] {
            return player.playPage().view().board() == Board() && player.button("Paused: go on");
        };
        player.play(3);
        player.give(Command::Review);
        QVERIFY(!player.page<ReplayPage>() && !isHidden());
        QEvent leave(QEvent::WindowDeactivate);
        QCoreApplication::sendEvent(&player.window(), &leave);
        QVERIFY(isHidden() && !player.window().commands()[Command::CopyBoard]->isEnabled());
        player.press(Qt::Key_Left);
        QVERIFY(player.playPage().view().board() == player.game().board() && player.game().moveCount() == 3);

        // From one paused sprint to another.
        player.give(Command::NewGame);
        player.play(2);
        player.launch();
        QVERIFY(isHidden());
        player.give(Command::PreviousGame);
        QVERIFY(isHidden());
        player.click("Paused: go on");
        QVERIFY(player.program().session().isClockRunning() && !isHidden());
    }

    void aSprintRacesTheBestOneByDefault()
    {
        Player player({"--time", "600", "--size", "3"});
        QCOMPARE(player.shows("rival"), "");
        player.playToTheEndAtRandom();
        const Score best = player.game().score();
        QVERIFY(cardOf(player).startsWith("Game over"));
        player.click("Play again");
        QVERIFY(player.shows("rival").startsWith("Your best, at this point: 0"));
        player.launch();
        player.playToTheEndAtRandom();
        const Score score = player.game().score();
        const QString verdict = score == best ? "A draw" : score > best ? "You beat your best" : "Your best stands";
        QVERIFY(cardOf(player).contains(verdict));
        QVERIFY(cardOf(player).contains(pointsOf(std::max(best, score)) + " to " + pointsOf(std::min(best, score))));
        QVERIFY(player.button("Rematch"));
    }

    void aFriendsRecordIsOfferedUnseenAndRacedUnaidedOnce()
    {
        Player player;
        const Game theirs = randomGame(Rules::classic({3, 3}), Seed{9}, 1000);
        player.launch({fileOf(player, theirs)});
        QCOMPARE(player.says("message"), "A game to beat: 3 × 3");
        QVERIFY(player.game().rules() == Rules() && player.program().library().games.list().empty());
        player.click("Race it");
        QVERIFY(player.game().setup() == theirs.setup());

        for (const Turn& turn : theirs.turns().first(12))
            player.program().session().play(turn.direction);
        player.launch();
        QCOMPARE(player.shows("rival"),
                 "Your friend, at this point: " + pointsOf(player.game().score()) + " Neck and neck");
        for (const Turn& turn : theirs.turns().subspan(12))
            player.program().session().play(turn.direction);
        QVERIFY(cardOf(player).contains("A draw"));
        QVERIFY(player.program().session().bests().unaided == theirs.score());

        player.click("Rematch");
        QVERIFY(player.game().setup() == theirs.setup() && player.game().facts().assisted());
        player.window().messages().hide();
        QVERIFY(player.shows("rival").startsWith("Your friend"));
    }

    void aCopiedGameIsRacedInRealTime()
    {
        Player author({"--time", "600", "--seed", "4"});
        author.play(1);
        QTest::qWait(300);
        author.play(30);
        author.give(Command::CopyGame);

        Player player;
        player.give(Command::Paste);
        player.click("Race it");
        const QSignalSpy spoken(&player.playPage(), &Page::spoke);
        player.play(1);
        QTRY_VERIFY(player.shows("rival").startsWith("Your friend, at the end: " + pointsOf(author.game().score())));
        QVERIFY(player.shows("rival").contains("You trail by"));
        QCOMPARE(spoken.size(), 1);
        QVERIFY(spoken[0][0].toString().endsWith("the lead."));
    }

    void raceOnTheCommandLineAsksNothingAndRefusesWhatHasNoSeed()
    {
        Player player;
        const Game theirs = randomGame(Rules::sprint(), Seed{9}, 40);
        player.launch({"--race", fileOf(player, theirs)});
        QVERIFY(player.game().setup() == theirs.setup() && player.shows("rival").startsWith("Your friend"));
        player.launch({"--race", dataPath("imports/gnome-saved")});
        QVERIFY(player.says("message").contains("a race needs a Twenty48 record"));
        QVERIFY(player.game().setup() == theirs.setup());
    }

    void severalRecordsAtOnceAreAllKept()
    {
        Player player;
        QList<QUrl> files;
        for (const std::uint64_t seed : {7, 8}) {
            files << QUrl::fromLocalFile(player.folder().filePath(QString::number(seed)));
            QVERIFY(
                QFile::rename(fileOf(player, randomGame(Rules::sprint(), Seed{seed}, 9)), files.last().toLocalFile()));
        }
        QMimeData dropped;
        dropped.setUrls(files);
        player.program().controllers().files.openData(dropped);
        QCOMPARE(player.program().library().games.list().size(), 2U);
        QVERIFY(player.playPage().view().board() == player.game().board());
    }

    void aChoiceOfRivalIsForNewGamesAndThoseResumedFromTheCards()
    {
        Player player;
        player.play(5);
        player.program().settings().set(&Preferences::rival, Rival::Level2);
        player.launch();
        QCOMPARE(player.shows("rival"), "");
        player.click("New game");
        player.click("Sprint");
        player.program().settings().set(&Preferences::rival, Rival::Level4);
        player.click("Restart");
        player.window().messages().hide();
        QVERIFY(player.shows("rival").startsWith("Level 2,"));
        player.click("New game");
        player.click("Classic");
        QVERIFY(player.game().moveCount() == 5 && player.shows("rival").startsWith("Level 4,"));
    }

    void theCardClaimsOnlyTheBestThatTheHeaderShows()
    {
        GameResult result{
            .game = {}, .toBeat = Score(20000), .race = RaceResult{Rival::Best, Score(3100), Score(3000), {}}};
        result.game.position.score = result.game.facts.peakScore = Score(3100);
        QCOMPARE(ResultWords::headline(result), "You beat your earlier game");
        result.toBeat = Score(3000);
        QCOMPARE(ResultWords::headline(result), "You beat your best");
    }

    void beatingALevelOffersTheNext()
    {
        Player player;
        player.program().settings().set(&Preferences::rival, Rival::Level1);
        player.launch({"--time", "2", "--seed", "5"});
        for (int move = 0; move < 25; ++move)
            player.program().session().play(allDirections[move % 4]);
        QTRY_VERIFY(cardOf(player).contains("You beat level 1"));
        QVERIFY(player.button("Rematch"));
        player.press(Qt::Key_Return);
        QVERIFY(player.shows("rival").startsWith("Level 2,"));
    }

    void aRivalGivesWayToAHintAndCanBeHidden()
    {
        Player player;
        player.program().settings().set(&Preferences::rival, Rival::Level3);
        player.launch({"--seed", "8"});
        player.play(2);
        QVERIFY(player.shows("rival").startsWith("Level 3,"));
        player.give(Command::Hint);
        QTRY_VERIFY_WITH_TIMEOUT(player.shows("rival").isEmpty() && !player.reads("coachNote").isEmpty(),
                                 coachPatience);
        player.play(1);
        QVERIFY(!player.shows("rival").isEmpty());

        player.program().settings().set(&Preferences::hideRival, true);
        QCOMPARE(player.shows("rival"), "");
        player.playToTheEndAtRandom();
        player.play(1000);
        QTRY_VERIFY(cardOf(player).contains("Level 3 wins"));
    }
};

TWENTY48_TEST(RacingTest)
#include "racing_test.moc"
