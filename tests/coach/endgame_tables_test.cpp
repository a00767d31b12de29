#include "engine/coach/endgame/endgame_tables.h"
#include "engine/coach/endgame/ready_formations.h"
#include "engine/coach/practice/endgame_attempt.h"
#include "engine/input_error.h"
#include "tests/coach/fixtures.h"
#include "tests/coach/plain_endgame.h"
#include "tests/support/games.h"
#include "tests/support/suite.h"

#include <QDir>
#include <QTest>

#include <set>
#include <utility>

using namespace twenty48;
using namespace twenty48::coach;
using namespace twenty48::testing;

class EndgameTablesTest : public QObject {
    Q_OBJECT

    static constexpr Tile goal = Tile::fromRank(4);
    static constexpr const char* fiveFree =
        "1048576 524288 262144 131072/65536 32768 16384 8192/4096 2048 1024 4/0 2 0 2";

    static EndgamePlan planFor(const Board& board, Tile wanted = goal) { return {{board, wanted}, board}; }

    static ReadyFormation named(std::string_view name) { return readyFormationNamed(name).value(); }

    static MoveValues chancesOn(const EndgamePlan& plan)
    {
        return EndgameTables(std::nullopt).obtain(plan, 1).solved->chancesFrom(plan.formation, plan.board).value();
    }

    static QFileInfoList filesOf(const QTemporaryDir& folder) { return QDir(folder.path()).entryInfoList(QDir::Files); }

    /// Walls that all differ and that no free tile can reach, around up to five free cells.
    static Board randomEndgame(Random& random)
    {
        Board board(Size{2 + random.below(3), 2 + random.below(3)});
        for (int rank = 20; Tile & tile : board.tiles())
            tile = Tile::fromRank(rank++);
        std::swap(board.tiles().front(), board.tiles()[random.below(board.size().cellCount())]);
        Cell cell = board.size().cellAt(random.below(board.size().cellCount()));
        for (int freed = 0; freed < std::min(5, board.size().cellCount() - 1);) {
            freed += board[cell] >= goal ? 1 : 0;
            board[cell] = Tile::fromRank(random.below(4));
            const Cell next{cell.row + random.below(3) - 1, cell.col + random.below(3) - 1};
            cell = board.size().contains(next) ? next : cell;
        }
        return board;
    }

private slots:
    void chancesAreThoseOfAPlainSolverOnAnyWalls()
    {
        Random random(Seed{1});
        int undecided = 0;
        for (int trial = 0; trial < 150; ++trial) {
            const Board board = randomEndgame(random);
            const MoveValues chances = chancesOn(planFor(board));
            PlainEndgame plain{board, goal};
            for (const Direction move : allDirections) {
                const double expected = plain.afterMove(board, move).value_or(-1);
                QVERIFY2(std::abs(chances[indexOf(move)].value_or(-1) - expected) < 1e-6, toText(board).c_str());
                undecided += expected > 0 && expected < 1 ? 1 : 0;
            }
        }
        QVERIFY(undecided > 30);
    }

    void turnedCopiesShareATableAndAKey()
    {
        const QTemporaryDir folder;
        const EndgameTables tables(pathIn(folder));
        const EndgamePlan first = planFor(boardOf(fiveFree));
        QVERIFY(!tables.obtain(first, 1).wasCached);
        const EndgamePlan turned = planFor(rotated(first.board));
        QVERIFY(tables.obtain(turned, 1).wasCached);
        QCOMPARE(turned.formation.keyOf(turned.board), first.formation.keyOf(first.board));
        QCOMPARE(chancesOn(turned)[indexOf(Direction::Up)], chancesOn(first)[indexOf(Direction::Left)]);

        const Formation symmetric(boardOf("64 0 0/0 0 0/0 0 0"), goal);
        QCOMPARE(symmetric.keyOf(boardOf("64 2 0/0 0 0/0 0 0")), symmetric.keyOf(boardOf("64 0 0/2 0 0/0 0 0")));
        QVERIFY(symmetric.keyOf(boardOf("64 2 0/0 0 0/0 0 0")) != symmetric.keyOf(boardOf("64 0 2/0 0 0/0 0 0")));
        // Players' records are stored under it.
        QCOMPARE(named("block-10-512").formation().key(), "4x4-1001fff0fff-512-10");
    }

    void aChanceDoesNotDependOnTheBoardThatWasSolvedFor()
    {
        const Board later = boardOf("1048576 524288 262144 131072/65536 32768 16384 8192/4096 2048 1024 8/2 4 4 0");
        for (const std::optional<Pruning> pruning :
             {std::optional<Pruning>(), {{.smallTileSum = 40, .overshoot = 8}}}) {
            EndgamePlan plan = planFor(later, Tile::fromRank(5));
            plan.pruning = pruning;
            plan.isWhole = false;
            const std::shared_ptr<const SolvedEndgame> solved = EndgameTables(std::nullopt).obtain(plan, 1).solved;
            plan.board = boardOf(fiveFree);
            QVERIFY(!solved->table->chanceOf(plan.formation.viewAfter(plan.board, Direction::Left)));
            QVERIFY(*std::ranges::max(chancesOn(plan)) > 0);
            QVERIFY(solved->chancesFrom(plan.formation, plan.board) == chancesOn(plan));
        }
    }

    void aMoveIntoPrunedBoardsStillHasItsChance()
    {
        const Board board = boardOf("1048576 524288 262144 131072/65536 32768 16384 8192/4096 2048 1024 8/4 4 4 0");
        EndgamePlan plan = planFor(board);
        const double exact = *chancesOn(plan)[indexOf(Direction::Right)];
        plan.pruning = Pruning{.smallTileSum = 18, .overshoot = 8};
        const double pruned = *chancesOn(plan)[indexOf(Direction::Right)];
        QVERIFY(pruned > exact / 2 && pruned <= exact);
    }

    void aDamagedTableNeverGivesAWrongChanceAndIsSolvedAgain()
    {
        const QTemporaryDir folder;
        const EndgameTables tables(pathIn(folder));
        const EndgamePlan plan = planFor(boardOf(fiveFree));
        tables.obtain(plan, 1);
        QFile file(filesOf(folder).front().filePath());
        QVERIFY(file.open(QIODevice::ReadOnly));
        const QByteArray whole = file.readAll();
        file.close();
        const MoveValues right = chancesOn(plan);
        int refused = 0;
        Random random(Seed{1});
        for (int trial = 0; trial < 60; ++trial) {
            const int at = trial < 30 ? 3 * trial : random.below(static_cast<int>(whole.size()));
            QByteArray damaged = trial % 2 == 0 ? whole : whole.left(at);
            if (trial % 2 == 0)
                damaged[at] = static_cast<char>(damaged[at] ^ 1 << random.below(8));
            QVERIFY(file.open(QIODevice::WriteOnly) && file.write(damaged) == damaged.size());
            file.close();
            // Only the pages that a board needs are read.
            const std::shared_ptr<const SolvedEndgame> loaded = tables.load(plan);
            QVERIFY(!loaded || loaded->chancesFrom(plan.formation, plan.board) == right);
            refused += loaded ? 0 : 1;
        }
        QVERIFY(refused > 40);
        QVERIFY(!tables.obtain(plan, 1).wasCached);
        QVERIFY(tables.load(plan)->chancesFrom(plan.formation, plan.board) == chancesOn(plan));
    }

    void aTableOfAnOlderFormatIsReplaced()
    {
        const QTemporaryDir folder;
        const EndgameTables tables(pathIn(folder));
        const EndgamePlan plan = planFor(boardOf(fiveFree));
        tables.obtain(plan, 1);
        const QString path = filesOf(folder).front().filePath();
        const QByteArray current = readFile(path);
        writeFile(path, QByteArray(current).replace("whole endgame 3", "whole endgame 2"));
        const EndgameTables::Found found = tables.obtain(plan, 1);
        QVERIFY(!found.wasCached && found.cacheFault.empty());
        QVERIFY(filesOf(folder).size() == 1 && readFile(path) == current);
    }

    void theCacheKeepsToItsCapAndClearsOnlyItsOwn()
    {
        const QTemporaryDir folder;
        const Board board = boardOf(fiveFree);
        EndgameTables(pathIn(folder)).obtain(planFor(board), 1);
        const std::uintmax_t one = EndgameTables(pathIn(folder)).cachedBytes();
        const EndgameTables tables(pathIn(folder), one * 3 / 2);
        tables.obtain(planFor(board, goal.doubled()), 1);
        QVERIFY(tables.load(planFor(board, goal.doubled())) && !tables.load(planFor(board)));

        QVERIFY(QFile(folder.filePath("exact-3x3.table")).open(QIODevice::WriteOnly));
        tables.clearCache();
        QCOMPARE(tables.cachedBytes(), 0U);
        QCOMPARE(filesOf(folder).size(), 1);
    }

    void aCacheThatFailsCostsNoAnswerAndAStopLeavesNoFile()
    {
        const QTemporaryDir folder;
        const EndgamePlan plan = planFor(boardOf(fiveFree));
        const std::stop_source stop;
        QVERIFY(!EndgameTables(pathIn(folder))
                     .obtain(
                         plan, 1, [&](double) { stop.request_stop(); }, stop.get_token())
                     .solved);
        QVERIFY(filesOf(folder).isEmpty());

        QVERIFY(QFile(folder.filePath("file")).open(QIODevice::WriteOnly));
        const EndgameTables::Found found = EndgameTables(pathIn(folder, "file/cache")).obtain(plan, 1);
        QVERIFY(found.solved && found.cacheFault.starts_with("cannot create"));
    }

    void whatIsTooLargeIsRefusedAndALateBoardIsNot()
    {
        const Tile large = Tile::fromRank(9);
        QVERIFY_THROWS_EXCEPTION(InputError, planFor(boardOf("512 0 0 0/0 0 0 0/0 0 0 0/0 0 0 2"), large));
        const Board early = boardOf("8192 4096 2048 0/1024 512 0 0/0 0 0 0/0 0 0 2");
        QVERIFY_THROWS_EXCEPTION(InputError, EndgamePlan({early, large}, early, 2e9));
        QVERIFY(EndgamePlan({early, large}, early, 16e9).isWhole);
        const Board late = boardOf("8192 4096 2048 0/1024 512 256 128/8 16 32 64/0 0 0 2");
        QVERIFY(!EndgamePlan({late, large}, late, 2e9).isWhole);
    }

    void aPrunedTableKnowsWhenABoardIsNearItsLimits()
    {
        const auto hasRoom = [](const Board& start, int goalRank, const char* board) {
            const EndgamePlan plan({start, Tile::fromRank(goalRank)}, start, 1e12);
            const SolvedEndgame solved{std::make_shared<PagedTable>(EndgameTable{plan.formation.endgame()}),
                                       plan.pruning};
            return solved.hasRoomFor(plan.formation, boardOf(board));
        };
        const Board block = named("L3-512").start();
        QVERIFY(hasRoom(block, 9, "0 0 0 0/0 2 4 0/2048 1024 512 2/16384 8192 4096 2"));
        QVERIFY(!hasRoom(block, 9, "0 0 0 0/32 32 32 16/2048 1024 512 2/16384 8192 4096 2"));
        const Board five = boardOf("0 0 0 0/0 0 0 0/256 128 0 0/2048 1024 512 2");
        QVERIFY(hasRoom(five, 7, "0 0 0 0/0 2 4 0/256 128 64 0/2048 1024 512 2"));
        QVERIFY(!hasRoom(five, 7, "0 0 0 0/64 2 4 0/256 128 64 0/2048 1024 512 2"));
    }

    void aWiderTableInTheCacheIsOpenedOnce()
    {
        const QTemporaryDir folder;
        const EndgameTables tables(QDir(folder.path()).filesystemPath());
        EndgamePlan plan = planFor(boardOf("8192 4096 2048 1024/128 256 512 0/4 0 0 0/2 0 0 2"), Tile::fromRank(3));
        plan.pruning.value().smallTileSum += 48;
        tables.obtain(plan, 1);
        const std::optional<MoveValues> chances = tables.cachedChances(plan.formation, plan.board);
        QVERIFY(chances);

        // Opening a table marks its file as used.
        const std::filesystem::path file = filesOf(folder).constFirst().filesystemFilePath();
        last_write_time(file, last_write_time(file) - std::chrono::hours(1));
        const auto used = last_write_time(file);
        QVERIFY(tables.cachedChances(plan.formation, plan.board) == chances);
        QVERIFY(last_write_time(file) == used);
    }

    void aGoalThatLandsInTheWrongCellCanBeBuiltAgain()
    {
        // Without that room, one move here was 42 points too low.
        for (const char* name : {"L3-128", "L3-256", "442-256"}) {
            const EndgamePlan plan(named(name).formation(), named(name).start(), 1e12);
            QVERIFY(std::cmp_greater(plan.pruning->overshoot, named(name).goal.value() + 32));
        }
    }

    void slidingFormationsAreFoundInAnyLayoutAndTurn()
    {
        for (const auto& [name, slid] : {std::pair{"t-512", "0 0 0 8192/0 0 0 16384/1024 512 0 0/4096 2048 0 2"},
                                         {"L3t-512", "0 0 0 0/2048 0 0 0/16384 1024 512 0/2 8192 4096 0"},
                                         {"442t-512", "0 0 0 0/1024 0 0 2048/16384 512 0 0/2 8192 4096 0"}}) {
            const Formation fixed(rotated(boardOf(slid)), Tile::fromRank(9));
            const Formation sliding = fixed.sliding().value();
            QVERIFY2(readyFormationLike(sliding) == named(name) && !readyFormationLike(fixed), name);
            QVERIFY(sliding.key() != fixed.key());
            QCOMPARE(sliding.boardOf(sliding.viewOf(rotated(boardOf(slid)))), rotated(boardOf(slid)));
        }
        QVERIFY(!Formation(boardOf(fiveFree), goal).sliding());
    }

    void aSlidingFormationAllowsOnlyItsOwnLayouts()
    {
        const Formation formation = named("t-512").formation();
        const Board board = boardOf("2 4 0 0/4 2 0 0/1024 512 0 8192/4096 2048 2 16384");
        QVERIFY(formation.allows(board, Direction::Up) && !formation.allows(board, Direction::Left));
        const Board slid = slide(board, Direction::Up).board;
        QVERIFY(formation.isOn(slid) && formation.wallsOn(slid) != formation.wallsOn(board));
    }

    void aRandomBoardIsOneWorthPlaying()
    {
        const Board start = rotated(boardOf("16384 8192 4096 2048/128 256 512 1024/64 4 2 0/0 0 0 0"));
        const EndgamePlan plan = planFor(start, Tile::fromRank(6));
        const std::shared_ptr<const SolvedEndgame> solved = EndgameTables(std::nullopt).obtain(plan, 1).solved;
        const double atStart = *std::ranges::max(*solved->chancesFrom(plan.formation, start));
        Random random(Seed{1});
        std::set<std::string> boards;
        double chances = 0;
        for (int draw = 0; draw < 30; ++draw) {
            const Board board = solved->randomBoard(plan.formation, random).value();
            QVERIFY(plan.formation.isOpenOn(board));
            chances += *std::ranges::max(*solved->chancesFrom(plan.formation, board)) / 30;
            boards.insert(toText(board));
        }
        QVERIFY(boards.size() > 20 && chances > 0.8 * atStart);
    }

    void theDraftOfAProcessThatHasEndedGoesAtOnce()
    {
        const QTemporaryDir folder;
        const QString live = QString("endgame-a.table.1.%1.part").arg(static_cast<std::uint32_t>(thisProcess()));
        for (const QString& name : {live, QString("endgame-a.table.1.2000000000.part")})
            writeFile(folder.filePath(name), "draft");
        EndgameTables(pathIn(folder)).obtain(planFor(boardOf(fiveFree)), 1);
        QCOMPARE(QDir(folder.path()).entryList({"*.part"}), QStringList{live});
    }

    void aCrowdedBoardWidensThePruning()
    {
        const EndgamePlan plan =
            planFor(boardOf("8192 4096 2048 32/1024 512 256 32/64 64 32 32/32 16 16 0"), Tile::fromRank(8));
        for (const Direction move : allDirections) {
            if (plan.formation.allows(plan.board, move))
                QVERIFY(plan.pruning->keeps(plan.formation.endgame(), plan.formation.viewAfter(plan.board, move)));
        }
    }

    void readyFormationsAreDistinctAndCanBeSolved()
    {
        std::set<std::string> keys;
        for (const ReadyFormation& ready : readyFormations()) {
            const EndgamePlan plan(ready.formation(), ready.start(), 64e9);
            QCOMPARE(plan.formation.freeCells(), ready.freeCells);
            QCOMPARE(plan.pruning.has_value(), ready.freeCells > 8);
            QVERIFY(plan.isWhole && keys.insert(plan.formation.key()).second);
            QVERIFY(readyFormationLike(plan.formation) == ready && named(ready.name()) == ready);
        }
        QCOMPARE(named("L3-1024").leadsTo().value(), 65536U);
        QVERIFY(named("dpdf-256") == named("block-10-256") && named("442-512") == named("snake-10-512"));
        QVERIFY(!readyFormationNamed("442-64") && !readyFormationNamed("-64"));
    }

    void theFitIsAProductOfSharesOfTheBest()
    {
        EndgameAttempt attempt;
        QCOMPARE(attempt.add({0.5, 0.4, {}, {}}, Direction::Left), Grade::Best);
        QCOMPARE(attempt.add({0.01, {}, {}, {}}, Direction::Left), Grade::Forced);
        QCOMPARE(attempt.fit, 1);
        QCOMPARE(attempt.add({0.5, 0.49, {}, {}}, Direction::Right), Grade::Good);
        QCOMPARE(attempt.add({0.5, 0.46, {}, {}}, Direction::Right), Grade::Inaccuracy);
        QCOMPARE(attempt.add({0.05, 0.04, {}, {}}, Direction::Right), Grade::Mistake);
        QCOMPARE(attempt.add({0.5, 0.25, {}, {}}, Direction::Right), Grade::Blunder);
        QCOMPARE(attempt.fit, 0.98 * 0.92 * 0.8 * 0.5);
        QCOMPARE(std::pair(attempt.moves, attempt.mistakes), std::pair(6, 3));
    }
};

TWENTY48_TEST(EndgameTablesTest)
#include "endgame_tables_test.moc"
