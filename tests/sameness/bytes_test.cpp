#include "engine/coach/autoplay.h"
#include "engine/formats/formats.h"
#include "tests/storage/stored.h"
#include "tests/support/suite.h"

#include <QCryptographicHash>
#include <QTemporaryDir>
#include <QTest>

using namespace twenty48;
using namespace twenty48::testing;

/// What every system must give: records and stored games to the last bit, and the coach's numbers nearly, since each
/// system's `exp` and `log` round differently. A change to the coach moves those numbers.
class BytesTest : public QObject {
    Q_OBJECT

    coach::Coach m_coach{TWENTY48_SOURCE_DIR "/resources/weights"};

    static QByteArray hashOf(const QByteArray& bytes)
    {
        return QCryptographicHash::hash(bytes, QCryptographicHash::Sha1).toHex().left(12);
    }

    static bool isClose(double found, double expected) { return std::abs(found - expected) <= 1e-5 * expected; }

    /// The coach and chance take turns, so that there are errors to grade.
    Game mixedGame(const Rules& rules) const
    {
        Game game(Setup::dealt(rules, Seed{0xfedc'ba98'7654'3210}));
        for (std::uint64_t round = 0; round < 8; ++round) {
            coach::autoplay(game, coach::playerOf(m_coach, rules, coach::Level::Fast), game.moveCount() + 4);
            game.addTime(Duration(3'000'000'000));
            playRandomly(game, 2, Seed{round});
        }
        return game;
    }

    double sumOfAdviceIn(const Game& game) const
    {
        double sum = 0;
        for (std::size_t move = 0; move < game.moveCount(); move += 4) {
            const Board board = game.positionAt(move).board;
            for (const std::optional<double> value : m_coach.advise(board, game.rules(), coach::Level::Normal).values)
                sum += value.value_or(0);
        }
        return sum;
    }

    double sumOfLossesIn(const Game& game) const
    {
        double sum = 0;
        for (const coach::GradedMove& verdict :
             review(m_coach, game.rules(), game.setup().start.board, game.playedTurns())) {
            for (const std::optional<float> loss : verdict.losses)
                sum += loss.value_or(0);
        }
        return sum;
    }

    /// With a review of fixed numbers, for its layout.
    static QByteArray rowsOf(const Game& game)
    {
        const QTemporaryDir folder;
        const app::StoredGame stored = storedGame(game);
        const coach::GradedMove verdict{Direction::Up, Direction::Down, coach::Grade::Mistake, {0.25F, {}, 0.5F, 0.0F}};
        {
            app::Library library(folder.path());
            library.games.save(stored);
            library.reviews.saveSoFar(stored, std::vector(10, verdict));
        }
        return runSql(folder.path(), R"(SELECT printf('%s %d %d %d %s %s %s %d %s', rules, seed, score, time_played,
                          milestones, hex(games.board), hex(data), turns_hash, hex(verdicts))
                          FROM games JOIN chunks ON chunks.game = id JOIN reviews ON reviews.game = id)")
            .toByteArray();
    }

private slots:
    void recordAdviceAndRows_data()
    {
        QTest::addColumn<Rules>("rules");
        QTest::addColumn<QByteArray>("hashes");
        QTest::addColumn<double>("advice");
        QTest::addColumn<double>("losses");
        QTest::newRow("4x4") << Rules() << QByteArray("f00a89146bac f391982e1684") << 15082175.2 << 0.0622320622;
        QTest::newRow("3x4") << Rules::classic({3, 4}) << QByteArray("cdcfb19d865d b12fa2be4d99") << 4710930.23
                             << 0.610424276;
        QTest::newRow("2x3") << Rules::classic({2, 3}) << QByteArray("2f620df2097b fb4a9798dfaf") << 7399.4033
                             << 5.78914604;
        QTest::newRow("5x5, two new tiles")
            << Rules{.size = {5, 5}, .spawnCount = 2} << QByteArray("20adb8b9032a 8ec102349e2a") << 4790.44438 << 0.0;
    }

    void recordAdviceAndRows()
    {
        QFETCH(const Rules, rules);
        QFETCH(const QByteArray, hashes);
        QFETCH(const double, advice);
        QFETCH(const double, losses);
        const Game game = mixedGame(rules);
        const QByteArray record = QByteArray::fromStdString(formats::writeRecord({game}));
        const QByteArray rows = rowsOf(game);
        QVERIFY(game.moveCount() > 10 && rows.size() > 500 && m_coach.weightsFault().empty());
        QCOMPARE(hashOf(record) + ' ' + hashOf(rows), hashes);
        QVERIFY2(isClose(sumOfAdviceIn(game), advice), QByteArray::number(sumOfAdviceIn(game), 'g', 9));
        QVERIFY2(isClose(sumOfLossesIn(game), losses), QByteArray::number(sumOfLossesIn(game), 'g', 9));
    }
};

TWENTY48_TEST(BytesTest)
#include "bytes_test.moc"
