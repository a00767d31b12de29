#include "engine/coach/evaluation/network.h"
#include "engine/coach/support/data_file.h"
#include "tests/coach/fixtures.h"
#include "tests/support/games.h"
#include "tests/support/suite.h"

#include <QTest>

using namespace twenty48;
using namespace twenty48::coach;
using namespace twenty48::testing;

class WeightsTest : public QObject {
    Q_OBJECT

    static QByteArray shipped(NetworkKind kind)
    {
        return readFile(QString(shippedWeights) + '/' + QString::fromStdString(fileNameOf(kind)));
    }

    static void checkFallback(const Coach& coach, WeightsState state, const std::string& cause)
    {
        const Board board = boardOf("2 2 0/0 4 0/0 0 0");
        const Advice advice = coach.advise(board, Rules::classic(board.size()), Level::Fast);
        QVERIFY(advice.move && fitsBoard(advice, board) && !advice.exact && !advice.trained);
        QCOMPARE(coach.weightsState(), state);
        QVERIFY2(coach.weightsFault().find("3x3.weights") != std::string::npos, coach.weightsFault().c_str());
        QVERIFY2(coach.weightsFault().find(cause) != std::string::npos, coach.weightsFault().c_str());
    }

private slots:
    void allThatShipsFitsInItsBudget()
    {
        for (const NetworkKind kind : allNetworkKinds)
            QVERIFY(shipped(kind).startsWith(weightsTitleOf(kind).c_str()));
        std::uintmax_t bytes = 0;
        for (const std::filesystem::directory_entry& file : std::filesystem::directory_iterator(shippedWeights))
            bytes += file.file_size();
        QVERIFY(bytes <= 45'000'000);
    }

    void eachFileHasAStateOfItsOwn()
    {
        const QTemporaryDir folder;
        writeFile(folder.filePath("3x3.weights"), shipped(NetworkKind::ThreeByThree));
        writeFile(folder.filePath("3x4.weights"), "cut short");
        const Coach coach(pathIn(folder));
        for (const auto& [size, state] : {std::pair{Size{4, 4}, WeightsState::Missing},
                                          {{4, 3}, WeightsState::Damaged},
                                          {{3, 3}, WeightsState::Loaded},
                                          {{5, 5}, WeightsState::NotNeededYet}}) {
            const Rules rules = Rules::classic(size);
            QCOMPARE(coach.advise(dealStart(rules, Seed{1}), rules, Level::Fast).trained,
                     state == WeightsState::Loaded);
            QCOMPARE(coach.weightsStateFor(rules), state);
        }
    }

    void aDamagedTableLeavesTheOtherFilesToPlay()
    {
        const QTemporaryDir folder;
        for (const NetworkKind kind : {NetworkKind::FourByFour, NetworkKind::Block})
            writeFile(folder.filePath(QString::fromStdString(fileNameOf(kind))), shipped(kind));
        for (const char* name : {"11-256.table", "11-128.table"})
            writeFile(folder.filePath(name), readFile(QString(shippedWeights) + "/11-128.table"));
        const Coach coach(pathIn(folder));
        const Board board = boardOf("8192 4096 2048 2/512 256 16 4/8 4 2 0/2 0 0 0");
        const Advice advice = coach.advise(board, Rules(), Level::Deep);
        QVERIFY(advice.trained && fitsBoard(advice, board));
        QCOMPARE(coach.weightsState(), WeightsState::Damaged);
        QVERIFY2(coach.weightsFault().find("11-256.table is damaged: it is for another endgame") != std::string::npos,
                 coach.weightsFault().c_str());
    }

    void areReadOnlyWhenNeeded()
    {
        const Coach coach(shippedWeights);
        coach.advise(boardOf("2 0/0 2"), Rules::classic({2, 2}), Level::Fast);
        coach.advise(boardOf("2 0 0 0 0/0 0 0 0 2"), Rules::classic({2, 5}), Level::Fast);
        QCOMPARE(coach.weightsState(), WeightsState::NotNeededYet);
        QVERIFY(coach.advise(boardOf("2 0 0/0 0 0/0 0 2"), Rules::classic({3, 3}), Level::Fast).trained);
        QCOMPARE(coach.weightsState(), WeightsState::Loaded);
        QCOMPARE(coach.weightsFault(), "");
    }

    void missingOnesFallBackToTheHeuristic()
    {
        const QTemporaryDir folder;
        const Coach coach(pathIn(folder));
        checkFallback(coach, WeightsState::Missing, "cannot read");
        const Game game = randomGame(Rules(), Seed{1}, 10);
        QCOMPARE(verdictsOf(coach, game).size(), 10U);
    }

    void damagedOnesFallBackToTheHeuristic_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QString>("cause");
        const QByteArray whole = shipped(NetworkKind::ThreeByThree);
        QByteArray flipped = whole;
        flipped[flipped.size() / 2] = static_cast<char>(flipped[flipped.size() / 2] ^ 1);
        QTest::newRow("one bit") << flipped << "checksum";
        QTest::newRow("cut short") << whole.first(whole.size() / 2) << "checksum";
        QTest::newRow("too long") << whole + '\n' << "checksum";
        QTest::newRow("empty") << QByteArray() << "is not a file of the kind";
        QTest::newRow("another network") << shipped(NetworkKind::Outlook) << "is not a file of the kind";
    }

    void damagedOnesFallBackToTheHeuristic()
    {
        QFETCH(QByteArray, bytes);
        QFETCH(QString, cause);
        const QTemporaryDir folder;
        writeFile(folder.filePath("3x3.weights"), bytes);
        checkFallback(Coach(pathIn(folder)), WeightsState::Damaged, cause.toStdString());
    }

    void aGoodChecksumDoesNotExcuseBadContents()
    {
        const NetworkKind kind = NetworkKind::ThreeByThree;
        const std::string body =
            DataFileReader(std::filesystem::path(shippedWeights) / fileNameOf(kind), weightsTitleOf(kind)).read(0);
        const QTemporaryDir folder;
        for (const std::string& bad :
             {body.substr(0, 3), body.substr(0, 2000), body + "x", std::string(body).replace(4, 4, 4, '\0'),
              std::string(body).replace(4, 4, 4, '\xff')}) {
            writeDataFile(pathIn(folder, fileNameOf(kind)), weightsTitleOf(kind), bad);
            checkFallback(Coach(pathIn(folder)), WeightsState::Damaged, "");
        }
    }
};

TWENTY48_TEST(WeightsTest)
#include "weights_test.moc"
