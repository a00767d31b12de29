#include "tests/crash/disk.h"
#include "tests/storage/stored.h"
#include "tests/support/suite.h"
#include "tests/support/system.h"

#include <QTemporaryDir>
#include <QTest>

using namespace twenty48;
using namespace twenty48::app;
using namespace twenty48::testing;

/// Makes every file operation of a run go wrong in turn, and checks each time what the next launch finds. It takes
/// a sample of the steps unless TWENTY48_EVERY_FAULT is set.
class EveryStepTest : public QObject {
    Q_OBJECT

    static constexpr Rules rules{.size = {7, 7}};

    std::optional<QTemporaryDir> m_root;
    /// The games from before the run.
    std::vector<StoredGame> m_earlier;
    /// What the run saves, in order.
    std::vector<StoredGame> m_saves;
    bool m_isLocked = false;

    QString start() const { return m_root->filePath("start"); }
    /// It is the spare folder too, so that the faults reach that.
    QString folder() const { return m_root->filePath("twenty48"); }
    QString platter() const { return m_root->filePath("platter"); }

    /// As a kill leaves it: a game in the backup, and a better one only in the log.
    void prepareKilled(int commits)
    {
        m_earlier = {storedGame(randomGame({}, Seed{1}, 30)), storedGame(randomGame({}, Seed{2}, 90))};
        Library(m_root->filePath("live")).games.makeCurrent(m_earlier[0], {});
        Library library(m_root->filePath("live"));
        for (int commit = 0; commit < commits; ++commit) {
            m_earlier[1].game.addTime(Duration(1));
            library.games.makeCurrent(m_earlier[1], {});
        }
        copyFiles(m_root->filePath("live"), start());
    }

    void prepare(const QString& situation)
    {
        m_earlier.clear();
        QDir().mkpath(start());
        if (situation == "migration") {
            writeFile(databasePath(start()), readFile(dataPath("library-v1.db")));
            copyFiles(start(), m_root->filePath("live"));
            const Library library(m_root->filePath("live"));
            for (const GameSummary& game : library.games.list())
                m_earlier.push_back(*library.games.load(game.id));
            QCOMPARE(m_earlier.size(), 6U);
        } else if (situation != "first launch") {
            prepareKilled(situation == "checkpoint" ? 300 : 1);
        }
        m_isLocked = situation == "lock";
        if (situation == "checkpoint")
            QVERIFY(QFileInfo(databasePath(start()) + "-wal").size() > 2 << 20);
        if (situation == "repair") {
            writeFile(databasePath(start()), readFile(databasePath(start())).replace(0, 16, QByteArray(16, 0)));
            writeFile(databasePath(start()) + ".needs-repair", {});
        }
        if (situation == "side file") {
            m_earlier.push_back(storedGame(randomGame({}, Seed{3}, 20)));
            Library(m_root->filePath("side")).games.save(m_earlier.back());
            QVERIFY(QFile::copy(databasePath(m_root->filePath("side")), start() + "/twenty48-format2.db"));
        }

        // The first game grows past the end of a chunk, and then a second beats it.
        m_saves = {storedGame(randomGame(rules, Seed{4}, 250))};
        m_saves.push_back(m_saves[0]);
        playRandomly(m_saves[1].game, 10);
        m_saves.push_back(storedGame(randomGame(rules, Seed{5}, 400)));
    }

    /// It ends with a backup.
    void run() const
    {
        Library library(folder());
        for (const StoredGame& stored : m_saves) {
            library.games.makeCurrent(stored, {});
            ++Disk::progress().committed;
            if (&stored == &m_saves[1]) {
                library.sync();
                Disk::progress().synced = m_isLocked ? 0 : Disk::progress().committed;
            }
        }
        if (library.close())
            Disk::progress().committed = Disk::progress().synced = static_cast<int>(m_saves.size());
    }

    /// Returns the exit status.
    int runWith(Disk::Fault fault, int step, bool sharedMaps)
    {
        QDir(folder()).removeRecursively();
        QDir(platter()).removeRecursively();
        copyFiles(start(), folder());
        Disk::progress() = {};
        return Disk::runApart([&] {
            std::optional<Connection> otherProgram;
            if (m_isLocked)
                otherProgram.emplace(databasePath(folder()), Connection::Mode::ReadWrite).run("BEGIN IMMEDIATE");
            Disk::watch(folder(), platter());
            Disk::fault = fault;
            Disk::faultAt = step;
            Disk::refusesSharedMaps = !sharedMaps;
            run();
            Disk::progress().calls = Disk::calls;
        });
    }

    /// Empty if the folder has all the earlier games, and at least the first `saves` saves.
    QString whatIsLost(const QString& dataFolder, int saves) const
    {
        const Library library(dataFolder);
        if (library.health().writeError)
            return library.health().writeError->what();
        for (const StoredGame& stored : m_earlier) {
            if (!isSameGame(library.games.load(stored.id), stored.game))
                return "an earlier game";
            if (stored.ranked && library.games.bests(stored.game.rules()).unaided < stored.game.facts().unaidedScore)
                return "an earlier best";
        }
        for (const StoredGame& saved : std::span(m_saves).first(saves)) {
            const std::unique_ptr<StoredGame> found = library.games.load(saved.id);
            if (!found || !std::ranges::any_of(m_saves, [&](const StoredGame& later) {
                    return later.game.moveCount() >= saved.game.moveCount() && isSameGame(found, later.game);
                }))
                return "a saved game";
            if (library.games.bests(rules).unaided < saved.game.score())
                return "a new best";
        }
        if (saves == std::ssize(m_saves) && !isSameGame(library.games.loadCurrent(), m_saves.back().game))
            return "which game is on the board";
        return library.games.list().size() > m_earlier.size() + 2 ? "nothing, but a game is there twice" : "";
    }

private slots:
    void cleanup() { qunsetenv("XDG_STATE_HOME"); }

    void nothingCommittedIsLost_data()
    {
        QTest::addColumn<QString>("situation");
        QTest::addColumn<Disk::Fault>("fault");
        for (const char* situation :
             {"first launch", "save", "checkpoint", "rollback journal", "repair", "migration", "side file", "lock"}) {
            if (onWindows && qstrcmp(situation, "lock") == 0) // Its spare folder cannot be moved into the watched one.
                continue;
            QTest::addRow("%s, an error", situation) << situation << Disk::Fault::Error;
            QTest::addRow("%s, a full disk", situation) << situation << Disk::Fault::Full;
            QTest::addRow("%s, a kill and a power cut", situation) << situation << Disk::Fault::Kill;
        }
    }

    void nothingCommittedIsLost()
    {
        QFETCH(const QString, situation);
        QFETCH(const Disk::Fault, fault);
        m_root.emplace();
        qputenv("XDG_STATE_HOME", QFile::encodeName(m_root->path()));
        prepare(situation);
        const bool sharedMaps = situation != "rollback journal";
        QCOMPARE(runWith(fault, INT_MAX, sharedMaps), 0);
        const int steps = Disk::progress().calls;
        QVERIFY(steps >= 25);

        const int stride = qEnvironmentVariableIsSet("TWENTY48_EVERY_FAULT") ? 1 : steps / 25;
        for (int step = 0; step < steps; step += stride) {
            const QByteArray where = "at step " + QByteArray::number(step) + ", lost: ";
            const int status = runWith(fault, step, sharedMaps);
            QVERIFY2(status == (fault == Disk::Fault::Kill ? Disk::killed : 0), where + "the process");
            if (fault == Disk::Fault::Kill) {
                const QString cut = m_root->filePath("cut");
                QDir(cut).removeRecursively();
                Disk::cutPower(folder(), platter(), cut);
                const QString lost = whatIsLost(cut, Disk::progress().synced);
                QVERIFY2(lost.isEmpty(), where + lost.toUtf8() + ", to a power cut");
            }
            // After a mere failure the run ends in good order, so not even what it could not commit may be lost.
            const QString lost = whatIsLost(folder(), fault == Disk::Fault::Kill ? Disk::progress().committed
                                                                                 : static_cast<int>(m_saves.size()));
            QVERIFY2(lost.isEmpty(), where + lost.toUtf8());
        }
        qInfo("%d steps", steps);
    }
};

TWENTY48_TEST(EveryStepTest)
#include "every_step_test.moc"
