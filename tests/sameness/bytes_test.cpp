#include "engine/coach/autoplay.h"
#include "engine/coach/teaching/chance.h"
#include "engine/formats/formats.h"
#include "tests/storage/stored.h"
#include "tests/support/suite.h"

#include <QCryptographicHash>
#include <QTemporaryDir>
#include <QTest>

#include <bit>

using namespace twenty48;
using namespace twenty48::testing;

/// What every system must give, to the last bit. A change to the coach moves the hashes of advice and reviews.
class BytesTest : public QObject {
    Q_OBJECT

    coach::Coach m_coach{TWENTY48_SOURCE_DIR "/resources/weights"};

    static QByteArray hashOf(const QByteArray& bytes)
    {
        return QCryptographicHash::hash(bytes, QCryptographicHash::Sha1).toHex().left(12);
    }

    static QByteArray bitsOf(double number) { return QByteArray::number(std::bit_cast<qulonglong>(number), 16) + ' '; }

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

    QByteArray adviceIn(const Game& game) const
    {
        QByteArray bits;
        for (std::size_t move = 0; move < game.moveCount(); move += 4) {
            const Board board = game.positionAt(move).board;
            for (const std::optional<double> value : m_coach.advise(board, game.rules(), coach::Level::Normal).values)
                bits += bitsOf(value.value_or(-1));
        }
        for (const float chance : coach::chancesOf(m_coach, game))
            bits += bitsOf(chance);
        return bits;
    }

    /// All but the ids and the times of writing.
    QByteArray rowsOf(const Game& game) const
    {
        const QTemporaryDir folder;
        app::StoredGame stored = storedGame(game);
        stored.startedAt = stored.playedAt = Timestamp(Duration(1'800'000'000'000));
        stored.id = GameId{1LL << 60};
        const std::vector verdicts = review(m_coach, game.rules(), game.setup().start.board, game.playedTurns());
        {
            app::Library library(folder.path());
            library.games.save(stored);
            library.reviews.saveWhole(stored, verdicts, coach::summarise(verdicts).accuracy, {});
        }
        return runSql(folder.path(), R"(SELECT printf('%d %d %d %d %s %s %s %d %s', rules, seed, score, time_played,
                          milestones, hex(games.board), hex(data), turns_hash, hex(verdicts))
                          FROM games JOIN chunks ON chunks.game = id JOIN reviews ON reviews.game = id)")
                   .toByteArray() +
               bitsOf(runSql(folder.path(), "SELECT accuracy FROM reviews").toDouble());
    }

private slots:
    void recordAdviceAndRows_data()
    {
        QTest::addColumn<Rules>("rules");
        QTest::addColumn<QByteArray>("hashes");
        QTest::newRow("4x4") << Rules() << QByteArray("f00a89146bac 0cf825c4599b 879094ff732a");
        QTest::newRow("3x4") << Rules::classic({3, 4}) << QByteArray("cdcfb19d865d 29b0c8ccff91 2a669fe3da65");
        QTest::newRow("2x3") << Rules::classic({2, 3}) << QByteArray("2f620df2097b 8ffc8469421d dadb12024c83");
        QTest::newRow("5x5, two new tiles")
            << Rules{.size = {5, 5}, .spawnCount = 2} << QByteArray("20adb8b9032a dae16bcb8eca 19af84b30a10");
    }

    void recordAdviceAndRows()
    {
        QFETCH(const Rules, rules);
        QFETCH(const QByteArray, hashes);
        const Game game = mixedGame(rules);
        const QByteArray record = QByteArray::fromStdString(formats::writeRecord({game}));
        const QByteArray rows = rowsOf(game);
        QVERIFY(game.moveCount() > 10 && rows.size() > 500 && m_coach.weightsFault().empty());
        QCOMPARE(hashOf(record) + ' ' + hashOf(adviceIn(game)) + ' ' + hashOf(rows), hashes);
    }
};

TWENTY48_TEST(BytesTest)
#include "bytes_test.moc"
