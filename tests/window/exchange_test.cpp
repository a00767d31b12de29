#include "tests/support/faults.h"
#include "tests/support/suite.h"
#include "tests/support/system.h"
#include "tests/window/player.h"
#include "ui/analysis/analysis_page.h"

#include <QApplication>
#include <QClipboard>
#include <QFileInfo>
#include <QMimeData>
#include <QTest>

using namespace twenty48;
using namespace twenty48::ui;
using namespace twenty48::testing;

/// Files, drops and the clipboard.
class ExchangeTest : public QObject {
    Q_OBJECT

    /// Until the result goes out of scope.
    static auto leaveGnomeGameAt(const char* pathInHome)
    {
        const QString saved = QDir::home().filePath(pathInHome);
        QDir().mkpath(QFileInfo(saved).path());
        writeFile(saved, readFile(dataPath("imports/gnome-saved")));
        return qScopeGuard([saved] { QFile::remove(saved); });
    }

    static void drop(Player& player, const QString& path)
    {
        QMimeData data;
        data.setUrls({QUrl::fromLocalFile(path)});
        // Newer Qt wants a QPointF, which 6.4 does not take.
        QT_WARNING_PUSH
        QT_WARNING_DISABLE_DEPRECATED
        QDragEnterEvent enter(QPoint(9, 9), Qt::CopyAction | Qt::MoveAction, &data, Qt::LeftButton, {});
        QT_WARNING_POP
        QDropEvent release({9, 9}, Qt::CopyAction | Qt::MoveAction, &data, Qt::LeftButton, {});
        QApplication::sendEvent(&player.window(), &enter);
        QApplication::sendEvent(&player.window(), &release);
    }

private slots:
    void aSavedGameOpensByDialogDropAndCommandLine()
    {
        Player author;
        author.play(12);
        author.give(Command::Save);
        author.answerFileDialog(author.folder().filePath("my game"));
        const QString path = author.folder().filePath("my game.t48");

        Player launcher({path});
        launcher.click("Show it");
        QVERIFY(launcher.game().board() == author.game().board());
        Player reader;
        drop(reader, path);
        reader.click("Show it");
        QVERIFY(reader.game().board() == author.game().board());
        reader.give(Command::NewGame);
        reader.give(Command::Open);
        reader.answerFileDialog(path);
        QCOMPARE(reader.game().moveCount(), 12U);
    }

    void aFileIsReplacedAfterExactlyOneQuestion_data()
    {
        QTest::addColumn<QString>("typed");
        QTest::addColumn<QString>("existing");
        QTest::newRow("game, suffix left out") << "mine" << "mine.t48";
        QTest::newRow("game, whole name") << "mine.t48" << "mine.t48";
        QTest::newRow("game, file with no suffix") << "mine" << "mine";
        QTest::newRow("csv, suffix left out") << "mine" << "mine.csv";
        QTest::newRow("csv, whole name") << "mine.csv" << "mine.csv";
    }

    void aFileIsReplacedAfterExactlyOneQuestion()
    {
        QFETCH(const QString, typed);
        QFETCH(const QString, existing);
        Player player;
        player.play(3);
        const QString path = player.folder().filePath(existing);
        writeFile(path, "the old contents");
        const auto save = [&] {
            if (existing.endsWith(".csv")) {
                player.give(Command::Statistics);
                player.click("Export every game as CSV…");
            } else {
                player.give(Command::Save);
            }
            // This stands for a native dialog, which asks about the name as typed and about no other.
            player.answerFileDialog(player.folder().filePath(typed));
        };

        save();
        if (typed != existing) {
            QCOMPARE(player.says("message"), existing + " already exists. Replace it?");
            player.click("Dismiss");
            QCOMPARE(readFile(path), "the old contents");
            save();
            player.click("Replace");
        }
        QCOMPARE(player.says("message"), "Saved " + existing + '.');
        QVERIFY(readFile(path) != "the old contents");
    }

    void aFailedExportLeavesTheOldFileWhole()
    {
        Player player;
        player.play(3);
        const QString path = player.folder().filePath("games.csv");
        writeFile(path, "the old contents");
        player.give(Command::Statistics);
        player.click("Export every game as CSV…");
        {
            const FullDisk full(20);
            player.answerFileDialog(path);
        }
        QVERIFY(player.says("message").startsWith("Cannot save games.csv"));
        QCOMPARE(readFile(path), "the old contents");
    }

    void aBadFileNamesThePlaceAndChangesNothing()
    {
        Player player;
        player.play(3);
        // Markup, as far as the system allows it in a name.
        const QString name = onWindows ? "&lt;b&gt;board.txt" : "<b>board.txt";
        const QString path = player.folder().filePath(name);
        writeFile(path, "2 4\n8 3\n");
        drop(player, path);
        QVERIFY2(player.says("message").startsWith("Cannot open " + name + ": line 2, column 3"),
                 qPrintable(player.says("message")));
        QCOMPARE(player.game().moveCount(), 3U);
    }

    void aCopiedCodeOrBoardPastesBack()
    {
        Player player;
        player.play(9);
        const Game original = player.game();
        player.press(QKeySequence("Ctrl+C"));
        player.press(QKeySequence("Ctrl+V"));
        QCOMPARE(player.game().moveCount(), 0U);
        player.play(9);
        QVERIFY(player.game().board() == original.board());

        player.press(QKeySequence("Ctrl+Shift+C"));
        player.give(Command::NewGame);
        player.give(Command::SetUpPosition);
        player.click("Paste");
        QVERIFY(player.page<AnalysisPage>()->view().board() == original.board());
    }

    void whatWasAssumedIsSaid()
    {
        const QString text = "Help\nScore: 20\n2 0\n0 8\n";
        const QString told = "The score, 20, was taken from line 2.";
        Player player({"--board", text});
        QCOMPARE(player.says("message"), told);
        QCOMPARE(player.game().score(), Score(20));

        player.give(Command::NewGame);
        const QString path = player.folder().filePath("board.txt");
        writeFile(path, text.toUtf8());
        drop(player, path);
        QCOMPARE(player.says("message"), told);

        player.give(Command::NewGame);
        player.play(3);
        QGuiApplication::clipboard()->setText("1 0\n0 3");
        player.press(QKeySequence("Ctrl+V"));
        QVERIFY(player.says("message").contains("exponents"));
        player.click("Back to it");
        QCOMPARE(player.game().moveCount(), 3U);

        // A page takes no score, so it tells of none. The digits are full-width.
        QGuiApplication::clipboard()->setText("Score: 20\n\uFF11 0\n0 \uFF13");
        player.give(Command::SetUpPosition);
        player.click("Paste");
        QCOMPARE(player.says("message"), "The numbers were read as exponents: 1 is a 2, and 3 is an 8.");
    }

    void aScoreListCountsOnlyWhenThePlayerSaysSo()
    {
        Player player({dataPath("imports/2048-Qt.conf")});
        QCOMPARE(player.program().session().bests().unaided, Score());
        player.click("Bring over");
        QCOMPARE(player.program().session().bests().unaided, Score(20480));
    }

    void damageIsToldOf()
    {
        Player player;
        player.play(5);
        player.launch();
        const QTemporaryDir copy;
        QVERIFY(QFile::copy(player.folder().filePath("twenty48.db.backup"), copy.filePath("twenty48.db.backup")));
        writeFile(copy.filePath("twenty48.db"), QByteArray(5000, 'x'));

        app::DesktopGame rescued(copy.path(), {});
        QCOMPARE(rescued.session().game().moveCount(), 5U);
        QVERIFY(static_cast<MessageBar*>(rescued.window().findChild<QWidget*>("warning"))
                    ->text()
                    .contains("1 game came back"));
    }

    void anotherProgramsGameIsOfferedOnce()
    {
        TWENTY48_SKIP_ON_WINDOWS("these programs keep their files only on Linux desktops");
        const auto saved = leaveGnomeGameAt(".local/share/gnome-2048/saved");

        Player player;
        QTRY_VERIFY(player.says("message").contains("GNOME 2048"));
        player.click("Bring over");
        QCOMPARE(player.game().setup().origin, Origin::Foreign);
        player.launch();
        QTest::qWait(300);
        QCOMPARE(player.says("message"), "");
    }

    void gnomesRulesAreToldAndCanBeChanged()
    {
        Player player;
        player.play(5);
        const GameId own = player.program().session().current().id;
        player.launch({dataPath("imports/gnome-saved")});
        const Board saved = player.game().board();
        QCOMPARE(player.game().rules().foursPercent, 0);
        QVERIFY(player.says("message").startsWith("Only twos were assumed"));
        player.click("With fours");
        QVERIFY(player.game().rules() == Rules::classic(saved.size()) && player.game().board() == saved);
        QCOMPARE(player.program().library().games.list().size(), 2U);
        QVERIFY(player.program().session().previous() == own);

        player.launch({dataPath("imports/gnome-scores-grid5")});
        player.click("With fours");
        player.click("Bring over");
        QCOMPARE(player.program().library().games.bests(Rules::classic({5, 5})).unaided.points(), 3016U);
        QCOMPARE(player.program().library().games.bests({.size = {5, 5}, .foursPercent = 0}).unaided.points(), 0U);
    }

    void theOfferAtLaunchAsksAboutFoursToo()
    {
        TWENTY48_SKIP_ON_WINDOWS("these programs keep their files only on Linux desktops");
        const auto saved = leaveGnomeGameAt(".local/share/gnome-2048/saved");

        Player player;
        QTRY_VERIFY(player.says("message").contains("Only twos were assumed"));
        player.click("With fours");
        QCOMPARE(player.game().setup().origin, Origin::Foreign);
        QCOMPARE(player.game().rules().foursPercent, 10);
    }

    void theOfferComesBackUntilItIsAnswered()
    {
        TWENTY48_SKIP_ON_WINDOWS("these programs keep their files only on Linux desktops");
        const auto saved = leaveGnomeGameAt(".var/app/org.gnome.TwentyFortyEight/data/gnome-2048/saved");

        Player player;
        QTRY_VERIFY(player.says("message").contains("GNOME 2048"));
        player.launch();
        QTRY_VERIFY(player.says("message").contains("GNOME 2048"));
        player.click("Dismiss");
        player.launch();
        QTRY_VERIFY(player.says("message").contains("GNOME 2048"));
        player.click("No, thanks");
        player.launch();
        QTest::qWait(300);
        QCOMPARE(player.says("message"), "");
        QCOMPARE(player.game().setup().origin, Origin::Dealt);
    }
};

TWENTY48_TEST(ExchangeTest)
#include "exchange_test.moc"
