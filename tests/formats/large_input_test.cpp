#include "tests/formats/reading.h"
#include "tests/support/games.h"

#include <QStringEncoder>
#include <QTest>

using namespace twenty48;
using namespace twenty48::formats;
using namespace twenty48::testing;

class LargeInputTest : public QObject {
    Q_OBJECT

    static QString faultInStart(const std::string& bytes)
    {
        try {
            checkStartOfLargeInput(bytes);
        } catch (const InputError& error) {
            return error.what();
        }
        return "accepted";
    }

private slots:
    void anUnknownFormatIsCalledThat()
    {
        for (const char filler : {' ', 'x', '\xE9'}) {
            const QString fault = faultIn(std::string(maxSmallInputBytes + 1, filler));
            QVERIFY2(fault.startsWith("this is not a format that Twenty48 reads"), qPrintable(fault));
        }
        const std::string other = "REPLAY_v1RPL_B64_UlBM";
        QCOMPARE(faultIn(other), "this is a 2048next replay, a format that Twenty48 does not read");
        QCOMPARE(faultIn(other + std::string(maxSmallInputBytes, 'A')), faultIn(other));
    }

    void ofALongLogOnlyTheStartIsRead()
    {
        std::string log = "2 0\n0 4\n\n";
        while (log.size() < maxSmallInputBytes / 2)
            log += "4 0\n0 8\n\n";
        QVERIFY(recordIn(log).game.board() == boardOf("2 0/0 4"));
        QVERIFY(faultIn("2 0\n0 4" + std::string(maxSmallInputBytes / 2, '\n') + "4 4").startsWith("this is not"));
    }

    void aFaultNearTheStartNeedsNoMore()
    {
        const std::string rubbish(startBytes, '\xE9');
        QVERIFY(faultInStart("Twenty48 record 1\n" + rubbish).startsWith("line 2, column 1: found"));
        QVERIFY(faultInStart("4x4-1_" + rubbish).startsWith("line 1, column 7: "));
        QVERIFY(faultInStart("replay_" + rubbish).startsWith("line 1, column 9: "));
    }

    void aLaterFaultCostsInProportionToWhatIsSound()
    {
        const std::string record = writeRecord({randomGame(Rules::classic({8, 8}), Seed{3}, 12000)});
        const std::size_t soundBytes = record.find('\n', startBytes) + 1;
        QVERIFY(soundBytes > startBytes);
        for (const std::size_t knownSize : {maxInputBytes, std::size_t{0}}) {
            std::string fetched = record.substr(0, soundBytes);
            const auto first = [&](std::size_t count) {
                fetched.resize(std::max(count, fetched.size()), '\xE9');
                return std::string_view(fetched).substr(0, count);
            };
            try {
                readAnythingFrom({first, knownSize});
                QFAIL("accepted");
            } catch (const InputError& error) {
                QCOMPARE(error.what(), faultIn(record.substr(0, soundBytes) + std::string(4096, '\xE9')));
            }
            QVERIFY(fetched.size() <= soundBytes * (knownSize > 0 ? 4 : 32));
        }
    }

    void aLongRecordPassesWhereverItsStartEnds()
    {
        const Game game = randomGame(Rules::classic({8, 8}), Seed{3}, 12000);
        const QString record = QString::fromStdString(writeRecord({game})).replace(' ', u'\u3000');
        for (int shift = 0; shift < 12; ++shift) {
            const QString text = QString(shift, 'x') + '\n' + record;
            QVERIFY(std::cmp_greater(text.size(), startBytes));
            QCOMPARE(faultInStart(text.toStdString()), "accepted");
            QCOMPARE(faultInStart(QByteArray(QStringEncoder(QStringEncoder::Utf16BE).encode(text)).toStdString()),
                     "accepted");
        }
        QVERIFY(recordIn(record.toStdString() + std::string(maxSmallInputBytes, '\n')).game.board() == game.board());
    }
};

TWENTY48_TEST(LargeInputTest)
#include "large_input_test.moc"
