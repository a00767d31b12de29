#include "engine/coach/endgame/endgame_solver.h"
#include "engine/coach/endgame/formation.h"
#include "engine/coach/search/block_player.h"
#include "engine/coach/support/data_file.h"
#include "engine/coach/training/table_builder.h"
#include "engine/input_error.h"
#include "tests/coach/fixtures.h"
#include "tests/coach/plain_endgame.h"
#include "tests/support/games.h"
#include "tests/support/suite.h"

#include <QTest>

#include <algorithm>

using namespace twenty48;
using namespace twenty48::coach;
using namespace twenty48::testing;

class EndgameTest : public QObject {
    Q_OBJECT

    /// Six free cells beside ten walls.
    static constexpr const char* sixFree = "1048576 524288 262144 131072/65536 32768 16384 8192/4096 2048 4 2/2 0 0 0";

    static Bitboard viewOf(const Board& board, Tile goal)
    {
        Board marked = board;
        std::ranges::replace_if(
            marked.tiles(), [&](Tile tile) { return tile >= goal; }, Tile::fromRank(Bitboard::maxRank));
        return Bitboard::of(marked);
    }

    static EndgameJob jobFor(const Board& board, int goalRank, const std::vector<Board>& slidWalls = {})
    {
        const Tile goal = Tile::fromRank(goalRank);
        EndgameJob job{{{WallLayout::of(board, goal)}, goal, board.size()}, {}};
        for (const Board& walls : slidWalls)
            job.endgame.layouts.push_back(WallLayout::of(walls, goal));
        const Bitboard view = viewOf(board, goal);
        for (const Bitboard afterstate : job.endgame.slides(view).boards) {
            if (job.endgame.allows(view, afterstate))
                job.starts.push_back(afterstate);
        }
        return job;
    }

    static double bestChance(const EndgameTable& table, const Board& board)
    {
        return std::ranges::max(table.chancesFrom(viewOf(board, table.endgame.goal))).value_or(0);
    }

    /// The share of attempts from `board` that `chancesFrom` wins.
    static Estimate winRate(const Endgame& endgame, const Board& board,
                            const std::function<MoveValues(Bitboard)>& chancesFrom)
    {
        constexpr std::size_t attempts = 1500;
        Random random(Seed{1});
        std::size_t wins = 0;
        for (std::size_t attempt = 0; attempt < attempts; ++attempt) {
            Bitboard now = viewOf(board, endgame.goal);
            while (const std::optional<Direction> move = bestOf(chancesFrom(now))) {
                const Bitboard afterstate = endgame.slides(now).boards[indexOf(*move)];
                if (endgame.isWon(afterstate)) {
                    ++wins;
                    break;
                }
                now = Grid<4, 4>::spawn(afterstate, random);
            }
        }
        return shareOf(wins, attempts);
    }

private slots:
    void chancesAreThoseOfAPlainSolver_data()
    {
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<int>("goalRank");
        QTest::addColumn<int>("foursPercent");
        QTest::newRow("six free cells") << QByteArray(sixFree) << 4 << 10;
        QTest::newRow("3x4") << QByteArray("65536 32768 16384 2/8192 4096 4 2/2048 0 2 0") << 4 << 10;
        QTest::newRow("many fours") << QByteArray(sixFree) << 4 << 60;
        QTest::newRow("five, against the right edge")
            << QByteArray("0 2 4096 1048576/0 2048 8192 524288/4 16384 32768 262144/0 2097152 65536 131072") << 4 << 10;
        QTest::newRow("one cell beside the walls")
            << QByteArray("1048576 524288 262144 131072/65536 32768 16384 8192/4096 2048 1024 4/0 2 0 2") << 4 << 10;
    }

    void chancesAreThoseOfAPlainSolver()
    {
        QFETCH(QByteArray, text);
        QFETCH(int, goalRank);
        QFETCH(int, foursPercent);
        const Board board = boardOf(text.toStdString());
        EndgameJob job = jobFor(board, goalRank);
        job.endgame.foursPercent = foursPercent;
        const MoveValues chances = solveEndgame(job)->chancesFrom(viewOf(board, job.endgame.goal));
        PlainEndgame plain{board, job.endgame.goal, foursPercent};
        for (const Direction direction : allDirections) {
            const std::optional<double> expected = plain.afterMove(board, direction);
            QCOMPARE(chances[indexOf(direction)].has_value(), expected.has_value());
            QVERIFY(std::abs(chances[indexOf(direction)].value_or(0) - expected.value_or(0)) < 1e-5);
        }
        QVERIFY(plain.bestFrom(board) > 0 && plain.bestFrom(board) < 1);
    }

    void slidingWallsHaveThePlainSolversChances()
    {
        const std::array<std::string, 4> left{"1048576 524288 ", "/262144 131072 ", "/65536 32768 ", "/16384 8192 "};
        const auto withRight = [&](const std::array<const char*, 4>& right) {
            return boardOf(left[0] + right[0] + left[1] + right[1] + left[2] + right[2] + left[3] + right[3]);
        };
        const Board board = withRight({"2 4096", "0 2048", "4 2", "0 0"});
        const std::vector slid{withRight({"0 0", "0 4096", "0 2048", "0 0"}),
                               withRight({"0 0", "0 0", "0 4096", "0 2048"})};
        double gained = 0;
        for (const int goalRank : {3, 4}) {
            const EndgameJob job = jobFor(board, goalRank, slid);
            const EndgameTable table = *solveEndgame(job);
            const MoveValues chances = table.chancesFrom(viewOf(board, job.endgame.goal));
            PlainEndgame plain{board, job.endgame.goal, 10, slid};
            for (const Direction move : allDirections)
                QVERIFY(std::abs(chances[indexOf(move)].value_or(-1) - plain.afterMove(board, move).value_or(-1)) <
                        1e-6);
            gained += bestChance(table, board) - bestChance(*solveEndgame(jobFor(board, goalRank)), board);
        }
        QVERIFY(gained > 0.01);
    }

    void bestPlayWinsAsOftenAsTheTableSays()
    {
        const Board board = boardOf(sixFree);
        const EndgameTable table = *solveEndgame(jobFor(board, 5));
        const Estimate rate = winRate(table.endgame, board, [&](Bitboard now) { return table.chancesFrom(now); });
        QVERIFY(rate.low < bestChance(table, board) && bestChance(table, board) < rate.high);
    }

    void threadsGiveTheSameTable()
    {
        EndgameJob job = jobFor(boardOf("16384 8192 4096 2048/128 256 512 1024/32 2 2 0/0 0 0 0"), 7);
        const EndgameTable alone = *solveEndgame(job);
        // Smaller layers are not shared out.
        QVERIFY(std::ranges::any_of(alone.layers, [](const auto& layer) { return layer.second.keys.size() > 4096; }));
        job.threads = 3;
        const EndgameTable shared = *solveEndgame(job);
        QCOMPARE(shared.layers.size(), alone.layers.size());
        for (const auto& [sum, layer] : alone.layers) {
            QVERIFY(shared.layers.at(sum).keys.all() == layer.keys.all());
            QVERIFY(shared.layers.at(sum).chances == layer.chances);
        }
    }

    void pruningSavesBoardsAndOnlyLowersChances()
    {
        const Board board = boardOf(sixFree);
        EndgameJob job = jobFor(board, 5);
        const EndgameTable exact = *solveEndgame(job);
        job.pruning = Pruning{.smallTileSum = 42, .overshoot = 10, .ceilings = {~std::uint64_t{0}}};
        const EndgameTable pruned = *solveEndgame(job);
        QVERIFY(pruned.boardCount() < exact.boardCount() / 2);
        QVERIFY(bestChance(pruned, board) > 0 && bestChance(pruned, board) < bestChance(exact, board));
    }

    void progressRisesToOneAndAStopGivesNoTable()
    {
        const EndgameJob job = jobFor(boardOf(sixFree), 4);
        std::vector<double> reports;
        QVERIFY(solveEndgame(job, [&](double done) { reports.push_back(done); }));
        QVERIFY(std::ranges::is_sorted(reports) && reports.back() == 1);
        for (const double stopAt : {0.1, 0.8}) {
            const std::stop_source stop;
            QVERIFY(!solveEndgame(
                job,
                [&](double done) {
                    if (done > stopAt)
                        stop.request_stop();
                },
                stop.get_token()));
        }
    }

    void aBoardWithoutWallsIsNoEndgame()
    {
        QVERIFY_THROWS_EXCEPTION(InputError, Formation(boardOf("2 0 0 0/0 0 0 0/0 0 0 0/0 0 0 32"), Tile::fromRank(6)));
        QVERIFY_THROWS_EXCEPTION(InputError, Formation(boardOf("128 0 0 0 0/0 0 0 0 2"), Tile::fromRank(6)));
        QVERIFY_THROWS_EXCEPTION(InputError, Formation(boardOf(sixFree), tileFour));
    }

    void sortedKeysFindExactlyWhatTheyHold()
    {
        Random random(Seed{1});
        std::vector<std::uint64_t> keys{0};
        while (keys.size() < 200)
            keys.push_back(keys.back() + 2 + (random.next() >> (9 + random.below(55))));
        std::string part;
        SortedKeys(keys).appendTo(part);
        NumberReader whole(part);
        const SortedKeys sorted(whole);
        QVERIFY(sorted.all() == keys);
        for (std::size_t index = 0; index < keys.size(); ++index) {
            QCOMPARE(sorted.indexOf(keys[index]), index);
            QVERIFY(!sorted.indexOf(keys[index] + 1));
        }
        QVERIFY(!SortedKeys().indexOf(0));
        part.back() = '\x80';
        NumberReader endsWithinAGap(part);
        QVERIFY_THROWS_EXCEPTION(DataFileError, SortedKeys{endsWithinAGap});
    }

    void aFileKeepsChancesAndBelongsToOneEndgame()
    {
        const EndgameTable table = *solveEndgame(jobFor(boardOf(sixFree), 4));
        const QTemporaryDir folder;
        table.save(pathIn(folder, "table"));
        QCOMPARE(std::filesystem::file_size(pathIn(folder, "table")), table.fileBytes());
        const EndgameTable loaded = EndgameTable::load(pathIn(folder, "table"), table.endgame);
        for (const auto& [sum, layer] : table.layers) {
            QVERIFY(loaded.layers.at(sum).keys.all() == layer.keys.all());
            QVERIFY(std::ranges::equal(loaded.layers.at(sum).chances, layer.chances, [](float read, float solved) {
                return std::abs(read - solved) <= (1 - solved) / 4000 + 1e-7F;
            }));
        }
        QVERIFY_THROWS_EXCEPTION(DataFileError,
                                 EndgameTable::load(pathIn(folder, "table"), jobFor(boardOf(sixFree), 5).endgame));
    }

    void aPackedTableFitsAndStillPlaysWell()
    {
        const Board board = boardOf(sixFree);
        const EndgameTable whole = *solveEndgame(jobFor(board, 5));
        const EndgameTable packed = packTable(whole, whole.fileBytes() / 10);
        QVERIFY(packed.fileBytes() <= whole.fileBytes() / 10 && packed.boardCount() > 0);
        const auto rateWith = [&](const EndgameTable& table) {
            const Guess even = [&](Bitboard afterstate) { return table.endgame.isWon(afterstate) ? 1 : 0.1F; };
            return winRate(table.endgame, board, [&](Bitboard now) { return searchTable(table, now, even); });
        };
        QVERIFY(rateWith(packed).high > bestChance(whole, board));
        QVERIFY(rateWith(packed).low > rateWith(EndgameTable{whole.endgame}).high);
        QVERIFY_THROWS_EXCEPTION(DataFileError, packTable(whole, 10));
    }

    void aWinIntoATrapIsWorthLess()
    {
        const Endgame endgame{{{{0x000f0fff}, 0x00100000}}, Tile::fromRank(7)};
        Handover handover(endgame, 50);
        // Unless the 128 merges, a 2 in one of the five empty cells leaves only Right and Down: 18% in one case of two.
        const float trapped = handover.valueOf({0x0002'0123'037f'4fff});
        const float safe = handover.valueOf({0x0000'0023'137f'4fff});
        QVERIFY(trapped < 0.91F && trapped > 0.7F);
        QVERIFY(safe > 0.95F);
    }
};

TWENTY48_TEST(EndgameTest)
#include "endgame_test.moc"
