#include "tests/support/suite.h"
#include "ui/review/transport.h"
#include "ui/style/style.h"
#include "ui/widgets/button.h"
#include "ui/widgets/containers.h"

#include <QApplication>
#include <QCheckBox>
#include <QComboBox>
#include <QScrollBar>
#include <QSpinBox>
#include <QTest>
#include <QWindow>

using namespace twenty48::ui;

class WheelTest : public QObject {
    Q_OBJECT

    static void turnWheelOver(const QWidget& control)
    {
        const QPointF middle = control.mapTo(control.window(), control.rect().center());
        QWheelEvent event(middle, control.window()->mapToGlobal(middle), {}, {0, -120}, {}, {}, Qt::NoScrollPhase,
                          false);
        QSpontaneKeyEvent::setSpontaneous(&event); // No other is passed on to parents.
        qApp->notify(control.window()->windowHandle(), &event);
    }

private slots:
    void aPageScrollsOnUnderEveryControlAndChangesNone()
    {
        Style style;
        auto* content = new QWidget;
        const std::unique_ptr<QScrollArea> page(makeScroller(content, nullptr));
        auto* disabled = new Button("Off", content);
        auto* combo = new QComboBox;
        auto* slider = new QSlider(Qt::Horizontal);
        auto* spin = new QSpinBox;
        auto* timeline = new Timeline(content);
        disabled->setEnabled(false);
        combo->addItems({"one", "two"});
        slider->setValue(50);
        spin->setValue(50);
        timeline->setValue(50);
        const QList<QWidget*> controls{new Button("On", content), disabled, new QCheckBox("Tick"), combo, slider, spin};
        auto* column = new QVBoxLayout(content);
        for (QWidget* control : controls + QList<QWidget*>{timeline}) {
            control->setStyle(&style);
            column->addWidget(control);
        }
        column->addSpacing(2000);
        page->resize(300, 600);
        page->show();
        QVERIFY(QTest::qWaitForWindowActive(page.get()));

        const QWidget* focus = QApplication::focusWidget();
        for (const QWidget* control : controls) {
            turnWheelOver(*control);
            QVERIFY2(page->verticalScrollBar()->value() > 0, control->metaObject()->className());
            page->verticalScrollBar()->setValue(0);
        }
        QCOMPARE(combo->currentIndex(), 0);
        QCOMPARE(slider->value(), 50);
        QCOMPARE(spin->value(), 50);
        QCOMPARE(QApplication::focusWidget(), focus);

        turnWheelOver(*timeline);
        QVERIFY(timeline->value() != 50);
    }
};

TWENTY48_TEST(WheelTest)
#include "wheel_test.moc"
