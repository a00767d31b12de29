#include "engine/coach/support/same_math.h"
#include "tests/support/suite.h"

#include <QTest>

class SameMathTest : public QObject {
    Q_OBJECT

private slots:
    void itAgreesWithTheLibrary()
    {
        namespace same = twenty48::coach::sameMath;
        for (int step = -4000; step <= 4000; ++step) {
            const double number = step / 97.0;
            QVERIFY(std::abs(same::exp(number) / std::exp(number) - 1) < 1e-13);
            QVERIFY(std::abs(same::log(std::exp(number)) - number) < 1e-13);
            QVERIFY(std::abs(same::tanh(number) - std::tanh(number)) < 1e-13);
        }
        QVERIFY(same::exp(0) == 1 && same::log(1) == 0);
        QVERIFY(same::chanceOfLogOdds(1e9) == 1 && same::chanceOfLogOdds(-1e9) < 1e-300);
    }
};

TWENTY48_TEST(SameMathTest)
#include "same_math_test.moc"
