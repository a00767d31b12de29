#include "tests/formats/dressing.h"
#include "tests/formats/reading.h"

#include <QTest>

using namespace twenty48;
using namespace twenty48::formats;
using namespace twenty48::testing;

/// TWENTY48_DRESS_SEED and TWENTY48_DRESS_BOARDS vary it.
class DressedBoardTest : public QObject {
    Q_OBJECT

    static int setting(const char* name, int usual)
    {
        return qEnvironmentVariableIsSet(name) ? qEnvironmentVariableIntValue(name) : usual;
    }

    static QByteArray describe(const DressedBoard& dressed, const QString& outcome)
    {
        return QString("%1, %2, score %3: %4\n%5")
            .arg(dressed.outfit, toText(dressed.board).c_str(), QString::number(dressed.score.points()), outcome,
                 dressed.text)
            .toUtf8();
    }

    const int m_boards = setting("TWENTY48_DRESS_BOARDS", 4000);
    const Seed m_seed = Seed(setting("TWENTY48_DRESS_SEED", 1));

private slots:
    void isReadRightly_data()
    {
        QTest::addColumn<bool>("awkwardOnly");
        QTest::newRow("as people post them") << false;
        QTest::newRow("awkward") << true;
    }

    /// An awkward one may be refused instead, and now and then one that is not square. None is read as another board.
    void isReadRightly()
    {
        QFETCH(const bool, awkwardOnly);
        Random random(m_seed);
        int refused = 0;
        int refusedAsNotSquare = 0;
        for (int count = 0; count < m_boards; ++count) {
            const DressedBoard dressed = awkwardOnly ? dressRandomBoardAwkwardly(random) : dressRandomBoard(random);
            try {
                const Position read = recordIn(dressed.text.toStdString()).game.setup().start;
                QVERIFY2(read == (Position{dressed.board, dressed.score}),
                         describe(dressed, toText(read.board).c_str()));
            } catch (const InputError& error) {
                const bool isSquare = dressed.board.size().rows == dressed.board.size().cols;
                QVERIFY2(dressed.isAwkward || !isSquare, describe(dressed, error.what()));
                refusedAsNotSquare += dressed.isAwkward ? 0 : 1;
                ++refused;
            }
        }
        qInfo("%d of %d refused, %d only for not being square", refused, m_boards, refusedAsNotSquare);
        QVERIFY(refusedAsNotSquare <= m_boards / 80);
    }

    void aSlipIsNeverPassedOver()
    {
        Random random(m_seed);
        for (int count = 0; count < m_boards; ++count) {
            const DressedBoard dressed = dressRandomBoardWithSlip(random);
            QVERIFY2(faultIn(dressed.text.toStdString()) != "accepted", describe(dressed, "accepted"));
        }
    }
};

TWENTY48_TEST(DressedBoardTest)
#include "dressed_board_test.moc"
