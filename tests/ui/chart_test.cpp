#include "tests/support/suite.h"
#include "ui/widgets/line_chart.h"

#include <QSignalSpy>
#include <QTest>

using namespace twenty48::ui;

class ChartTest : public QObject {
    Q_OBJECT

    static constexpr std::size_t longGame = 22'000;

    static void turnWheel(LineChart& chart, QPoint at, int notches, Qt::KeyboardModifiers modifiers)
    {
        QWheelEvent event(at, chart.mapToGlobal(at), {}, {0, notches * 120}, {}, modifiers, Qt::NoScrollPhase, false);
        QCoreApplication::sendEvent(&chart, &event);
    }

    static std::size_t pickAt(LineChart& chart, QPoint at)
    {
        const QSignalSpy picked(&chart, &LineChart::picked);
        QTest::mouseClick(&chart, Qt::LeftButton, {}, at);
        return picked.value(0).value(0).toULongLong();
    }

private slots:
    void everyMoveOfALongGameCanBePicked()
    {
        LineChart chart({}, nullptr);
        chart.allowZoom();
        chart.resize(320, 140);
        chart.setSeries({std::vector<float>(longGame, 0.5F), longGame});
        const QPoint at(240, 60);
        const std::size_t under = pickAt(chart, at);
        QVERIFY(pickAt(chart, at + QPoint(1, 0)) - under > 50);

        turnWheel(chart, at, 30, Qt::ControlModifier);
        QVERIFY(!chart.canZoomIn());
        QVERIFY(std::abs(static_cast<int>(pickAt(chart, at) - under)) <= 1);
        QCOMPARE(pickAt(chart, at + QPoint(25, 0)) - pickAt(chart, at), 2U);

        const std::size_t first = chart.inView().first();
        turnWheel(chart, at, -8, {});
        QCOMPARE(chart.inView().first(), first + 24);
        chart.setPlayhead(3);
        QCOMPARE(chart.inView().first(), 0U);
        turnWheel(chart, at, -30, Qt::ControlModifier);
        QCOMPARE(chart.inView().count(), longGame);
    }

    void aClickOnAFlagPicksItsVeryMove()
    {
        LineChart chart({}, nullptr);
        chart.resize(320, 140);
        chart.setSeries(
            {.values = std::vector<float>(longGame), .length = longGame, .flags = {{11'007, "2048", Qt::red}}});
        QCOMPARE(pickAt(chart, {168, 135}), 11'007U);
    }

    void aShortSeriesStaysWhole()
    {
        for (const std::size_t length : {0U, 1U, 2U, 25U}) {
            ChartWindow window(length);
            window.zoom(3, 0);
            window.pan(1);
            QVERIFY(!window.isZoomed() && window.shows(0) && window.shows(length));
        }
    }
};

TWENTY48_TEST(ChartTest)
#include "chart_test.moc"
