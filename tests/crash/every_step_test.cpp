#include "tests/crash/disk.h"
#include "tests/storage/stored.h"
#include "tests/support/suite.h"

#include <QTemporaryDir>
#include <QTest>

using namespace twenty48;
using namespace twenty48::app;
using namespace twenty48::testing;

/// Makes every file operation of a run go wrong in turn, and checks each time what the next launch finds.
class EveryStepTest : public QObject {
    Q_OBJECT

    static constexpr Rules rules{.size = {7, 7}};

    std::optional<QTemporaryDir> m_root;
    /// The games from before the run.
    std::vector<StoredGame> m_earlier;
    /// What the run saves, in order.
    std::vector<StoredGame> m_saves;

    QString start() const { return m_root->filePath("start"); }
    QString folder() const { return m_root->filePath("data"); }
    QString platter() const { return m_root->filePath("platter"); }

    /// As a kill leaves it: a game in the backup, and a better one only in the log.
    void prepareKilled()
    {
        m_earlier = {storedGame(randomGame({}, Seed{1}, 30)), storedGame(randomGame({}, Seed{2}, 90))};
        Library(m_root->filePath("live")).games.makeCurrent(m_earlier[0], {});
        Library library(m_root->filePath("live"));
        library.games.makeCurrent(m_earlier[1], {});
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
            prepareKilled();
        }
        if (situation == "repair")
            writeFile(databasePath(start()), readFile(databasePath(start())).replace(0, 16, QByteArray(16, 0)));
        if (situation == "merge") {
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
            Disk::progress().committed += library.health().writeError ? 0 : 1;
            if (&stored == &m_saves[1]) {
                library.sync();
                Disk::progress().synced = Disk::progress().committed;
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
    void nothingCommittedIsLost_data()
    {
        QTest::addColumn<QString>("situation");
        QTest::addColumn<Disk::Fault>("fault");
        for (const char* situation : {"first launch", "save", "rollback journal", "repair", "migration", "merge"}) {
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
        prepare(situation);
        const bool sharedMaps = situation != "rollback journal";
        QCOMPARE(runWith(fault, INT_MAX, sharedMaps), 0);
        const int steps = Disk::progress().calls;
        QVERIFY(steps > 50);

        // The plain build tries every step. Sanitizers and the quick checks take a sample.
        const int stride = TWENTY48_SANITIZED || qEnvironmentVariableIsSet("TWENTY48_QUICK") ? 11 : 1;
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
