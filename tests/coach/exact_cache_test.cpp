#include "engine/coach/exact/table.h"
#include "engine/coach/support/machine.h"
#include "tests/coach/exact_reference.h"
#include "tests/coach/fixtures.h"
#include "tests/support/faults.h"
#include "tests/support/games.h"
#include "tests/support/suite.h"

#include <QDir>
#include <QTest>

#include <atomic>

using namespace twenty48;
using namespace twenty48::coach;
using namespace twenty48::testing;

/// 2x3 stands in for 3x3, whose table takes too long to build.
class ExactCacheTest : public QObject {
    Q_OBJECT

    static constexpr const char* tableName = "exact-2x3-10-1-sum.table";

    static QStringList filesIn(const QTemporaryDir& folder) { return QDir(folder.path()).entryList(QDir::Files); }

    static void age(const std::filesystem::path& path, std::chrono::minutes by)
    {
        std::filesystem::last_write_time(path, std::filesystem::file_time_type::clock::now() - by);
    }

    bool solvesStart(ExactSolver& solver, const SolveProgress& progress = {}) const
    {
        return agrees(solver.solve(m_start, Rules(), progress), m_startValues, halfAStep);
    }

    void verifyGivesUp(ExactSolver& solver, const QString& cause) const
    {
        QVERIFY(solver.canSolve(m_start, Rules()));
        QString message;
        try {
            solver.solve(m_start, Rules());
        } catch (const DataFileError& error) {
            message = QString::fromUtf8(error.what());
        }
        QVERIFY2(message.contains(cause), qPrintable(message));
        QVERIFY(!solver.canSolve(m_start, Rules()) && !solver.canSolve(rotated(m_start), Rules()));
        QVERIFY(solver.canSolve(m_start, {.size = {}, .foursPercent = 50}));
    }

    static QString textOf(std::errc cause) { return QString::fromStdString(std::make_error_code(cause).message()); }

    Board m_start = boardOf("2 0 0/0 0 2");
    MoveValues m_startValues;
    QByteArray m_table;

private slots:
    void initTestCase()
    {
        m_startValues = *ExactSolver(std::nullopt).solve(m_start, Rules());
        const QTemporaryDir folder;
        QVERIFY(ExactSolver(pathIn(folder), viaCache).solve(m_start, Rules()));
        m_table = readFile(folder.filePath(tableName));
    }

    void aLaterLaunchAnswersAtOnce()
    {
        const QTemporaryDir folder;
        const std::filesystem::path cache = pathIn(folder) / "new" / "folder";
        ExactSolver first(cache, viaCache);
        QVERIFY(!first.solveAtOnce(m_start, Rules()));
        QVERIFY(solvesStart(first));
        ExactSolver later(cache, viaCache);
        QVERIFY(later.solveAtOnce(m_start, {.size = {}, .goal = tileFour}) == first.solve(m_start, Rules()));
        QVERIFY(!later.solveAtOnce(m_start, {.size = {}, .scoring = Scoring::Flat}));
    }

    void aLateBoardNeedsNoFileAndGetsTheSameValues()
    {
        const QTemporaryDir folder;
        const Board late = boardOf("128 32 16/0 2 2");
        const std::optional<MoveValues> values = ExactSolver(pathIn(folder), viaCache).solve(late, Rules());
        QVERIFY(values && filesIn(folder).isEmpty());
        writeFile(folder.filePath(tableName), m_table);
        QVERIFY(ExactSolver(pathIn(folder), viaCache).solveAtOnce(late, Rules()) == values);
    }

    void noDamagedByteGoesUnseen()
    {
        const QTemporaryDir folder;
        const exact::SmallGame game({2, 3}, Rules());
        const auto readEveryLayer = [&] {
            const exact::Table::Pointer table = exact::Table::open(CacheFolder(pathIn(folder), "exact", {}), game);
            if (!table)
                throw DataFileError("it does not open");
            // A board for each layer: its tiles are the binary digits of its sum.
            for (int sum = 2; sum < 240; sum += 2) {
                Board board({2, 3});
                for (int rank = 1, cell = 0; rank <= 7 && cell < 6; ++rank) {
                    if ((sum >> rank & 1) != 0)
                        board.tiles()[cell++] = Tile::fromRank(rank);
                }
                table->moveValues(board);
            }
        };
        writeFile(folder.filePath(tableName), m_table);
        readEveryLayer();
        Random random(Seed{1});
        for (int sample = 0; sample < 40; ++sample) {
            QByteArray damaged = m_table;
            const qsizetype place = random.below(static_cast<int>(damaged.size()));
            damaged[place] = static_cast<char>(damaged.at(place) ^ 1 << random.below(8));
            writeFile(folder.filePath(tableName), damaged);
            QVERIFY_THROWS_EXCEPTION(DataFileError, readEveryLayer());
        }
    }

    void aSpoiltOrStaleTableIsRebuilt()
    {
        QByteArray zeroedLayers = m_table;
        std::fill(zeroedLayers.begin() + 100, zeroedLayers.end() - 1000, '\0');
        for (const QByteArray& spoilt : {QByteArray(), m_table.first(m_table.size() / 2), m_table.chopped(1),
                                         QByteArray(m_table + "x"), QByteArray(m_table).replace("sum", "mus"),
                                         QByteArray(m_table).replace("exact table 2", "exact table 1"), zeroedLayers}) {
            const QTemporaryDir folder;
            writeFile(folder.filePath(tableName), spoilt);
            ExactSolver solver(pathIn(folder), viaCache);
            QVERIFY(!solver.solveAtOnce(boardOf("32 0 0/0 0 2"), Rules()));
            QVERIFY(solvesStart(solver));
            QVERIFY(readFile(folder.filePath(tableName)) == m_table);
        }
    }

    void aTableSpoiltWhileInUseIsRebuilt()
    {
        const QTemporaryDir folder;
        const QString path = folder.filePath(tableName);
        const std::array<std::function<void()>, 3> mishaps{[&] { QFile::resize(path, 100); },
                                                           [&] { writeFile(path, QByteArray(m_table.size(), 'x')); },
                                                           [&] { QDir(folder.path()).removeRecursively(); }};
        for (const std::function<void()>& mishap : mishaps) {
            writeFile(path, m_table);
            ExactSolver solver(pathIn(folder), viaCache);
            QVERIFY(solver.solveAtOnce(boardOf("128 0 0/0 0 2"), Rules()));
            mishap();
            QVERIFY(solvesStart(solver));
            QVERIFY(readFile(path) == m_table);
        }
    }

    void aFolderEmptiedDuringTheSolveIsFilledAgain()
    {
        const QTemporaryDir folder;
        ExactSolver solver(pathIn(folder), viaCache);
        bool emptied = false;
        QVERIFY(solvesStart(solver, [&](double) { emptied = emptied || QDir(folder.path()).removeRecursively(); }));
        QCOMPARE(filesIn(folder), {tableName});
    }

    void anUnfinishedSolveLeavesNothing()
    {
        const QTemporaryDir folder;
        ExactSolver solver(pathIn(folder), viaCache);
        const std::stop_source stop;
        const auto stopHalfway = [&](double done) {
            QVERIFY(!QFile::exists(folder.filePath(tableName)));
            if (done > 0.5)
                stop.request_stop();
        };
        QVERIFY(!solver.solve(m_start, Rules(), stopHalfway, stop.get_token()));
        QVERIFY_THROWS_EXCEPTION(std::bad_alloc, solvesStart(solver, [](double) { throw std::bad_alloc(); }));
        QVERIFY(filesIn(folder).isEmpty());
        QVERIFY(solver.canSolve(m_start, Rules()) && solvesStart(solver));
    }

    void twoLaunchesCanSolveAtTheSameTime()
    {
        const QTemporaryDir folder;
        ExactSolver one(pathIn(folder), viaCache);
        ExactSolver other(pathIn(folder), viaCache);
        bool otherSolved = false;
        QVERIFY(
            solvesStart(one, [&](double done) { otherSolved = otherSolved || (done > 0.5 && solvesStart(other)); }));
        QVERIFY(otherSolved && solvesStart(other));
        QCOMPARE(filesIn(folder), {tableName});
        QVERIFY(readFile(folder.filePath(tableName)) == m_table);
    }

    void onlyDeadDraftsAreRemoved()
    {
        const QTemporaryDir folder;
        writeFile(folder.filePath(tableName), m_table);
        for (const char* name : {"exact-dead.part", "exact-live.part", "other.part"})
            writeFile(folder.filePath(name), "draft");
        for (const char* name : {"exact-dead.part", "other.part"})
            age(pathIn(folder, name), 2 * CacheFolder::draftLife);
        QVERIFY(ExactSolver(pathIn(folder), viaCache).solveAtOnce(m_start, Rules()));
        QCOMPARE(filesIn(folder), QStringList({tableName, "exact-live.part", "other.part"}));
    }

    void theTableOpenedLongestAgoMakesRoom()
    {
        const QTemporaryDir folder;
        const auto solveWithFours = [&](int percent) {
            ExactSolver(pathIn(folder), viaCache).solve(boardOf("2 0/0 2"), {.size = {}, .foursPercent = percent});
        };
        solveWithFours(1);
        solveWithFours(2);
        age(pathIn(folder, "exact-2x2-1-1-sum.table"), std::chrono::minutes(2));
        age(pathIn(folder, "exact-2x2-2-1-sum.table"), std::chrono::minutes(1));
        solveWithFours(1);
        solveWithFours(3);
        QCOMPARE(filesIn(folder), QStringList({"exact-2x2-1-1-sum.table", "exact-2x2-3-1-sum.table"}));
    }

    void aFullDiskIsReportedAndNotTriedAgain()
    {
        const QTemporaryDir folder;
        ExactSolver solver(pathIn(folder), viaCache);
        {
            const FullDisk full(static_cast<int>(m_table.size() / 2));
            verifyGivesUp(solver, textOf(FullDisk::error()));
        }
        QVERIFY_THROWS_EXCEPTION(DataFileError, solver.solve(m_start, Rules()));
        QVERIFY(filesIn(folder).isEmpty());
    }

    void aReadOnlyFolderServesOnlyWhatItHolds()
    {
        const QTemporaryDir stocked;
        const QTemporaryDir spoilt;
        writeFile(stocked.filePath(tableName), m_table);
        writeFile(spoilt.filePath(tableName), m_table.chopped(1));
        {
            const ReadOnlyFolder readOnly(stocked.path());
            ExactSolver solver(pathIn(stocked), viaCache);
            QVERIFY(solvesStart(solver));
        }
        const ReadOnlyFolder readOnly(spoilt.path());
        ExactSolver solver(pathIn(spoilt), viaCache);
        verifyGivesUp(solver, textOf(std::errc::permission_denied));
    }

    void somethingInTheWayIsReported()
    {
        const QTemporaryDir folder;
        writeFile(folder.filePath("file"), "x");
        ExactSolver underAFile(pathIn(folder, "file") / "cache", viaCache);
        verifyGivesUp(underAFile, "cannot create " + folder.filePath("file"));
        QVERIFY(QDir(folder.path()).mkdir(tableName));
        ExactSolver ontoAFolder(pathIn(folder), viaCache);
        verifyGivesUp(ontoAFolder, "cannot write " + folder.filePath(tableName));
    }

    void threadsShareOneSolveAndOneFile()
    {
        const QTemporaryDir folder;
        ExactSolver solver(pathIn(folder), viaCache);
        ExactSolver direct(std::nullopt);
        std::atomic<int> wrong = 0;
        parallelFor(16, 4, [&](std::size_t seed) {
            const Game game = randomGame(Rules::classic({2, 3}), Seed{seed}, 100);
            for (std::size_t move = 0; move < game.moveCount(); ++move) {
                const Board board = game.positionAt(move).board;
                wrong += agrees(solver.solve(board, Rules()), *direct.solveAtOnce(board, Rules()), halfAStep) ? 0 : 1;
            }
            solver.release();
        });
        QCOMPARE(wrong.load(), 0);
        QCOMPARE(filesIn(folder), {tableName});
    }
};

TWENTY48_TEST(ExactCacheTest)
#include "exact_cache_test.moc"
