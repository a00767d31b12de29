#include "engine/coach/evaluation/network.h"
#include "engine/coach/evaluation/outlook_network.h"
#include "engine/coach/support/data_file.h"
#include "engine/coach/training/model.h"
#include "engine/coach/training/points_learner.h"
#include "tests/coach/fixtures.h"
#include "tests/support/games.h"
#include "tests/support/suite.h"

#include <QTest>

using namespace twenty48;
using namespace twenty48::coach;
using namespace twenty48::testing;

class TrainingTest : public QObject {
    Q_OBJECT

    static Model emptyModel(NetworkKind kind)
    {
        return {LearningTable(tupleCountOf(kind) * coarseFeaturesPerTuple),
                LearningTable(tupleCountOf(kind) * featuresPerTuple)};
    }

    static QByteArray bytesOf(const std::filesystem::path& path) { return readFile(QFileInfo(path).filePath()); }

    static TrainingPlan outlookPlan(std::uint64_t moves, const std::filesystem::path& out)
    {
        return {.kind = NetworkKind::Outlook, .moves = moves, .out = out};
    }

    template <class Shape>
    static double meanPoints(PointsLearner<Shape>& learner, std::uint64_t moves)
    {
        Tally tally;
        while (tally.moves < moves)
            tally += learner.practise();
        return tally.points / static_cast<double>(tally.games);
    }

private slots:
    void selfPlayRaisesTheScore()
    {
        Model model = emptyModel(NetworkKind::ThreeByThree);
        PointsLearner<ThreeByThree> learner(model, {}, Seed{1});
        const double atFirst = meanPoints(learner, 3000);
        meanPoints(learner, 40'000);
        QVERIFY(meanPoints(learner, 10'000) > 1.5 * atFirst);
    }

    void summitGamesStartWhereItsNetworkIsUsed()
    {
        Random random(Seed{1});
        for (int sample = 0; sample < 100; ++sample)
            QVERIFY(Summit::covers(Summit::deal(random)));
    }

    void packedWeightsValueBoardsAsTheModelDoes()
    {
        const NetworkKind kind = NetworkKind::ThreeByThree;
        Model model = emptyModel(kind);
        PointsLearner<ThreeByThree> learner(model, {}, Seed{1});
        meanPoints(learner, 2000);
        const QTemporaryDir folder;
        constexpr float unit = 0.25F;
        writeDataFile(pathIn(folder, "packed"), weightsTitleOf(kind), packNetwork(model, unit, 1'000'000));
        const Network network = Network::load(pathIn(folder, "packed"), kind);

        const Game game = randomGame(Rules::classic({3, 3}), Seed{1}, 30);
        for (std::size_t move = 0; move < game.moveCount(); ++move) {
            const Bitboard board = Bitboard::of(game.positionAt(move).board);
            float learned = 0;
            for (const Feature feature : featuresOf<ThreeByThree>(board))
                learned += model.fine.weight(feature) + model.coarse.weight(coarseOf(feature));
            QVERIFY(learned > 0 && std::abs(network.evaluate<ThreeByThree>(board) - learned) <= 16 * unit);
        }
    }

    void oneThreadGivesTheSameWeightsForTheSameSeed()
    {
        const QTemporaryDir folder;
        train(outlookPlan(3000, pathIn(folder, "first")));
        train(outlookPlan(3000, pathIn(folder, "again")));
        TrainingPlan other = outlookPlan(3000, pathIn(folder, "other"));
        other.seed = Seed{2};
        train(other);
        QVERIFY(bytesOf(pathIn(folder, "first")) == bytesOf(pathIn(folder, "again")));
        QVERIFY(bytesOf(pathIn(folder, "first")) != bytesOf(pathIn(folder, "other")));
    }

    void aCheckpointHoldsEverythingAndTrainingGoesOnFromIt()
    {
        const QTemporaryDir folder;
        TrainingPlan plan = outlookPlan(3000, pathIn(folder, "weights"));
        plan.checkpoint = pathIn(folder, "checkpoint");
        const std::uint64_t trained = train(plan);
        const QByteArray weights = bytesOf(*plan.out);

        Model model{LearningTable(OutlookNetwork::weightCount), LearningTable(0)};
        loadCheckpoint(*plan.checkpoint, plan.kind, model);
        QCOMPARE(model.movesTrained, trained);
        saveCheckpoint(pathIn(folder, "copy"), plan.kind, model);
        QVERIFY(bytesOf(pathIn(folder, "copy")) == bytesOf(*plan.checkpoint));

        std::filesystem::remove(*plan.out);
        QCOMPARE(train(plan), trained);
        QVERIFY(bytesOf(*plan.out) == weights);

        plan.moves = trained + 1;
        QVERIFY(train(plan) > trained);
        QVERIFY(bytesOf(*plan.out) != weights);
    }

    void dealtFormationsLeaveRoomToPlay()
    {
        Random random(Seed{1});
        for (int sample = 0; sample < 500; ++sample) {
            const Size size = std::array{Size{3, 3}, Size{3, 4}, Size{4, 4}}[sample % 3];
            const Bitboard dealt = dealFormation(size, Tile::fromRank(11), random);
            const Board board = dealt.toBoard(size);
            QCOMPARE(Bitboard::of(board), dealt);
            QVERIFY(board.emptyCount() >= 2 && board.topTile().rank() >= 7 && board.topTile().rank() <= 11);
        }
    }

    void aBadCheckpointIsRefusedAndLeftAlone()
    {
        const QTemporaryDir folder;
        writeFile(folder.filePath("notes"), "not a checkpoint");
        TrainingPlan plan = outlookPlan(100, pathIn(folder, "weights"));
        plan.checkpoint = pathIn(folder, "notes");
        QVERIFY_THROWS_EXCEPTION(DataFileError, train(plan));
        QCOMPARE(bytesOf(*plan.checkpoint), "not a checkpoint");
        QVERIFY(!std::filesystem::exists(*plan.out));
    }

    void anUnwritablePlaceFailsBeforeAnyTraining()
    {
        const QTemporaryDir folder;
        QVERIFY_THROWS_EXCEPTION(DataFileError, train(outlookPlan(UINT64_MAX, pathIn(folder, "no/such/folder"))));
        QVERIFY_THROWS_EXCEPTION(DataFileError, train(outlookPlan(UINT64_MAX, pathIn(folder))));
    }
};

TWENTY48_TEST(TrainingTest)
#include "training_test.moc"
