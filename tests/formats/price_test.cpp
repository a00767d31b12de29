#include "engine/formats/values.h"
#include "tests/support/suite.h"

#include <QTest>

class PriceTest : public QObject {
    Q_OBJECT

private slots:
    void smallPricesKeepTheirDigits()
    {
        const QList<std::pair<double, QString>> cases{
            {0, "0"},    {0.00004, "0"}, {0.0004, "0.04"}, {0.003, "0.3"}, {0.0034, "0.34"}, {0.00999, "1"},
            {0.02, "2"}, {0.024, "2.4"}, {0.0999, "10"},   {0.184, "18"},  {1, "100"}};
        for (const auto& [share, text] : cases)
            QCOMPARE(QString::fromStdString(twenty48::formats::pricePercent(share)), text);
    }
};

TWENTY48_TEST(PriceTest)
#include "price_test.moc"
