#include "app/storage/library.h"
#include "app/storage/sql/connection.h"
#include "engine/formats/formats.h"
#include "tests/cli/program.h"
#include "tests/end_to_end/virtual_desktop.h"
#include "tests/support/games.h"
#include "tests/support/suite.h"
#include "ui/play/play_page.h"

#include <QJsonObject>
#include <QTemporaryDir>
#include <QTest>
#include <QThread>

using namespace twenty48;
using namespace twenty48::testing;

/// The real program, in a real window.
class ProgramTest : public QObject {
    Q_OBJECT

    static constexpr const char* program = TWENTY48_BIN_DIR "/twenty48";
    static constexpr int patience = 60'000;

    VirtualDesktop m_desktop;
    std::optional<QTemporaryDir> m_data;
    QProcess m_window;
    Random m_random{Seed{2048}};

    bool launch(const QStringList& arguments = {})
    {
        m_desktop.start(m_window, program, QStringList{"--data-dir", m_data->path()} + arguments);
        return m_desktop.focusWindowOf(m_window);
    }

    void killWindow()
    {
        m_window.kill();
        m_window.waitForFinished();
    }

    QJsonObject status() const { return runCli({"status", "--json", "--data-dir", m_data->path()}).json(); }
    qint64 current(const char* field) const { return status().value("current")[QLatin1String(field)].toInteger(-1); }

    /// An xdotool command for random arrow keys with no pause to speak of, which are played on `game` too.
    QStringList burst(int keys, Game& game)
    {
        const QStringList names{"Left", "Right", "Up", "Down"};
        QStringList command{"key", "--delay", "1"};
        for (int way = 0; keys > 0; --keys) {
            // Never the same key twice: if the tool stalls between down and up, that looks like a held key.
            way = (way + 1 + m_random.below(3)) % 4;
            game.play(allDirections[way]);
            command << names[way];
        }
        return command;
    }

    /// Reads the tiles off the screen by their colours. Nothing if a cell shows no tile's colour.
    std::optional<Board> boardOnScreen(Size size) const
    {
        ui::Settings settings;
        const ui::Actions actions(settings);
        ui::PlayPage twin(settings, actions);
        twin.resize(548, 720);
        twin.show();
        Board board(size);
        twin.showGame(board, Rules::classic(size));

        const QImage screen = m_desktop.screen();
        for (int index = 0; index < size.cellCount(); ++index) {
            const QRectF cell = twin.view().boardLayout().cellRect(size.cellAt(index)).translated(twin.view().pos());
            const QRgb colour = screen.pixel(qRound(cell.center().x()), qRound(cell.top() + 5)) | 0xff000000;
            int rank = 0;
            while (rank <= 17 && settings.theme().tileFill(Tile::fromRank(rank)).rgb() != colour)
                ++rank;
            if (rank > 17)
                return std::nullopt;
            board.tiles()[index] = Tile::fromRank(rank);
        }
        return board;
    }

    /// Not by `QTRY_VERIFY`, which looks again and may then catch a tile in the middle of its animation.
    bool comesToShow(const Board& board) const
    {
        return QTest::qWaitFor([&] { return boardOnScreen(board.size()) == board; }, patience);
    }

    /// A frame can reach the screen in parts, so each cell may be from before the move or after it.
    static bool wasShownIn(const Game& game, const Board& shown, std::size_t fromMove)
    {
        for (std::size_t move = fromMove; move <= game.moveCount(); ++move) {
            const Board before = game.positionAt(std::max(move, fromMove + 1) - 1).board;
            const Board after = game.positionAt(move).board;
            bool matches = true;
            for (int index = 0; index < shown.size().cellCount(); ++index)
                matches = matches && (shown.tiles()[index] == before.tiles()[index] ||
                                      shown.tiles()[index] == after.tiles()[index]);
            if (matches)
                return true;
        }
        return false;
    }

private slots:
    void init() { m_data.emplace(); }

    void cleanup() { killWindow(); }

    void helpVersionAndBadOptionsNeedNoDisplay()
    {
        const auto run = [](const QStringList& arguments) {
            QProcess process;
            process.setEnvironment({"QT_QPA_PLATFORM=xcb", "LC_ALL=C.UTF-8", "HOME=" + qEnvironmentVariable("HOME")});
            process.setProcessChannelMode(QProcess::MergedChannels);
            process.start(program, arguments);
            process.waitForFinished();
            return QString::number(process.exitCode()) + ' ' + process.readAll();
        };
        QCOMPARE(run({"--version"}), "0 twenty48 " TWENTY48_VERSION "\n");
        QVERIFY(run({"--help"}).contains("--data-dir"));
        QCOMPARE(run({"--size", "9"}), "2 twenty48: --size is \"9\", but must be N or RxC, each from 2 to 8\n");
    }

    void statusOfAnEmptyFolderCreatesNothing()
    {
        QVERIFY(status()["current"].isNull());
        QCOMPARE(status()["games"], 0);
        QVERIFY(QDir(m_data->path()).isEmpty());
    }

    void aBurstOfKeysSurvivesAKillAndPlayResumes()
    {
        Game game(Setup::dealt(Rules::classic({6, 6}), Seed{7}));
        QVERIFY(launch({"--size", "6", "--seed", "7"}));
        for (int life = 0; life < 2; ++life) {
            QVERIFY(m_desktop.send(burst(150, game)));
            QVERIFY(comesToShow(game.board()));
            killWindow();
            QCOMPARE(current("moves"), static_cast<qint64>(game.moveCount()));
            QCOMPARE(status()["best"].toInteger(), static_cast<qint64>(game.score().points()));
            QVERIFY(launch());
            QVERIFY(comesToShow(game.board()));
        }
    }

    void aHeldKeyActsOnce()
    {
        {
            app::Library library(m_data->path());
            for (std::uint64_t seed = 0; seed < 5; ++seed) {
                app::StoredGame stored(Record{randomGame({}, Seed{seed}, 9)});
                stored.begun = true;
                library.games.save(stored);
            }
        }
        QVERIFY(launch({"--board", "2 2 4 8/0 0 0 0/0 0 0 0/0 0 0 0"}));
        QVERIFY(m_desktop.send(QString("keydown Left sleep 1.2 keyup Left key ctrl+h Down keydown Delete sleep 1.2 "
                                       "keyup Delete key Escape Escape Down")
                                   .split(' ')));
        QTRY_VERIFY_WITH_TIMEOUT(current("moves") > 1 && status()["games"].toInt() < 6, patience);
        QCOMPARE(current("moves"), 2);
        QCOMPARE(status()["games"], 5);
    }

    void aHeldShortcutActsOnce()
    {
        QVERIFY(launch({"--board", "2 2 4 8/0 0 0 0/0 0 0 0/0 0 0 0"}));
        QVERIFY(m_desktop.send({"keydown", "ctrl", "keydown", "n"}));
        std::optional<Board> dealt;
        const auto isDealt = [&] {
            dealt = boardOnScreen({});
            return dealt && dealt->emptyCount() == 14;
        };
        QVERIFY(QTest::qWaitFor(isDealt, patience));
        QVERIFY(m_desktop.send(QString("sleep 2 keyup n keyup ctrl").split(' ')));
        QVERIFY(comesToShow(*dealt));
    }

    void aRealDragMovesAndLogoutEndsInGoodOrder()
    {
        QVERIFY(launch({"--board", "2 0 0 2/0 0 0 0/0 0 0 0/0 0 0 0"}));
        QVERIFY(m_desktop.send(
            QString("mousemove 300 300 mousedown 1 mousemove 260 302 mousemove 100 310 mouseup 1").split(' ')));
        QTRY_COMPARE_WITH_TIMEOUT(current("score"), 4, patience);
        VirtualDesktop::logOut(m_window);
        QVERIFY(m_window.waitForFinished(patience));
        QVERIFY(m_window.exitStatus() == QProcess::NormalExit && m_window.exitCode() == 0);
        QCOMPARE(current("moves"), 1);
    }

    void logoutKeepsMovesThatAreHeldInMemory()
    {
        app::Library(m_data->path()).settings.set({{"animation", "off"}});
        std::optional<app::Connection> locker(std::in_place, app::databasePath(m_data->path()),
                                              app::Connection::Mode::ReadWrite);
        locker->run("BEGIN IMMEDIATE");

        QVERIFY(launch({"--board", "64 64 0 0/0 0 0 0/0 0 0 0/0 0 0 0"}));
        QVERIFY(m_desktop.send({"key", "Left"}));
        // The warning moves the board, so the new tile is looked for anywhere.
        const QRgb merged = ui::Settings().theme().tileFill(Tile::fromRank(7)).rgb() & RGB_MASK;
        const auto showsMerge = [&] {
            const QImage screen = m_desktop.screen();
            const std::span pixels(reinterpret_cast<const QRgb*>(screen.constBits()),
                                   screen.sizeInBytes() / sizeof(QRgb));
            return std::ranges::count_if(pixels, [&](QRgb pixel) { return (pixel & RGB_MASK) == merged; }) > 1000;
        };
        QTRY_VERIFY_WITH_TIMEOUT(showsMerge(), patience);
        VirtualDesktop::logOut(m_window);
        QVERIFY(m_window.waitForFinished(patience) && m_window.exitCode() == 0);
        locker.reset();

        QVERIFY(status()["current"].isNull() && launch());
        QCOMPARE(current("score"), 128);
    }

    /// TWENTY48_KILLS sets how many.
    void killsAtRandomMomentsLoseNoMoveThatWasShown()
    {
        const Size size{8, 8};
        // A goal out of reach, since the notice of a win would cover tiles.
        Game kept(Setup::dealt({.size = size, .goal = Tile::fromRank(20)}, Seed{9}));
        app::Library(m_data->path()).settings.set({{"animation", "off"}});
        const int kills = std::max(4, qEnvironmentVariableIntValue("TWENTY48_KILLS"));
        int inMidBurst = 0;
        for (int life = 0; life < kills; ++life) {
            QVERIFY(launch(life == 0 ? QStringList{"--size", "8", "--seed", "9", "--goal", "1048576"} : QStringList()));
            QVERIFY(comesToShow(kept.board()));
            Game sent = kept;
            const std::unique_ptr<QThread> keys(
                QThread::create([this, command = burst(400, sent)] { m_desktop.send(command); }));
            keys->start();
            QTRY_VERIFY_WITH_TIMEOUT(boardOnScreen(size) != kept.board(), patience);
            QTest::qSleep(1 + m_random.below(150));

            // Frozen first, so that the screen keeps what it showed at the moment of death.
            VirtualDesktop::freeze(m_window);
            QTest::qSleep(30);
            const std::optional<Board> shown = boardOnScreen(size);
            killWindow();
            keys->wait();

            const std::size_t movesBefore = kept.moveCount();
            kept = sent;
            kept.seek(static_cast<std::size_t>(current("moves")));
            QCOMPARE(current("score"), static_cast<qint64>(kept.score().points()));
            QVERIFY(shown && kept.moveCount() > movesBefore && wasShownIn(kept, *shown, movesBefore));
            inMidBurst += kept.canRedo() ? 1 : 0;
        }
        qInfo("%d kills, %d of them with keys still to come; %zu moves kept", kills, inMidBurst, kept.moveCount());
    }

    void aSecondLaunchHandsItsFileToTheFirst()
    {
        Game game(Setup::dealt({}, Seed{7}));
        QVERIFY(launch({"--seed", "7"}));
        QVERIFY(m_desktop.send(burst(30, game)));
        QTRY_COMPARE_WITH_TIMEOUT(current("moves"), static_cast<qint64>(game.moveCount()), patience);

        // A practice game has no one seed, so it opens with no offer to race it.
        const Game theirs = randomGame({}, Seed{1}, 50).branchAt(50, Seed{2});
        writeFile(m_data->filePath("theirs.t48"), QByteArray::fromStdString(formats::writeRecord({theirs})));
        QProcess second;
        second.setWorkingDirectory(m_data->path());
        m_desktop.start(second, program, {"theirs.t48", "--data-dir", "."});
        QVERIFY(second.waitForFinished(patience));
        QCOMPARE(second.exitCode(), 0);
        QVERIFY(comesToShow(theirs.board()));
        QCOMPARE(status()["games"], 2);
        QCOMPARE(status()["best"].toInteger(), static_cast<qint64>(game.score().points()));
    }

    void launchesAtOnceLeaveOneWindow()
    {
        std::array<QProcess, 4> launches;
        for (QProcess& process : launches)
            m_desktop.start(process, program, {"--data-dir", m_data->path()});
        const auto running = [&] { return std::ranges::count(launches, QProcess::Running, &QProcess::state); };
        QTRY_COMPARE_WITH_TIMEOUT(running(), 1, patience);
        QTRY_COMPARE_WITH_TIMEOUT(status()["games"], 1, patience);
        for (QProcess& process : launches) {
            process.kill();
            process.waitForFinished();
        }
    }
};

TWENTY48_TEST(ProgramTest)
#include "program_test.moc"
