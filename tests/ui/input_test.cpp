#include "engine/random.h"
#include "tests/support/suite.h"
#include "ui/analysis/analysis_page.h"
#include "ui/board/move_input.h"
#include "ui/play/play_page.h"

#include <QApplication>
#include <QPushButton>
#include <QSignalSpy>
#include <QTest>
#include <QWindow>

using namespace twenty48;
using namespace twenty48::ui;

class InputTest : public QObject {
    Q_OBJECT

    Settings m_settings;
    Actions m_actions{m_settings};
    std::optional<PlayPage> m_page;
    QString m_moves;
    quint64 m_clock = 0;

    static constexpr QPoint middle{270, 360};

    QWindow* window() { return m_page->windowHandle(); }

    void drag(QPoint from, const QList<QPoint>& offsets)
    {
        QTest::mousePress(window(), Qt::LeftButton, {}, from);
        for (const QPoint offset : offsets)
            QTest::mouseMove(window(), from + offset);
        QTest::mouseRelease(window(), Qt::LeftButton, {}, from + offsets.last());
    }

    void pressKey(int key, quint32 scanCode)
    {
        QKeyEvent press(QEvent::KeyPress, key, {}, scanCode, 0, 0);
        QApplication::sendEvent(&m_page->view(), &press);
    }

    void scroll(QPoint pixels, Qt::ScrollPhase phase, quint64 time)
    {
        QWheelEvent event(middle, middle, pixels, pixels * 2, {}, {}, phase, true);
        event.setTimestamp(time);
        QApplication::sendEvent(m_page->view().viewport(), &event);
    }

    /// As libinput's X11 driver reports it: the same figure for pixels and angle, and never a phase or `inverted`.
    void scrollOnXorg(QPoint units, int events)
    {
        m_clock += 1000;
        for (; events > 0; --events) {
            QWheelEvent event(middle, middle, units, units, {}, {}, Qt::NoScrollPhase, false);
            event.setTimestamp(m_clock += 10);
            QApplication::sendEvent(m_page->view().viewport(), &event);
        }
    }

    /// As a Windows precision touchpad reports it: the fingers speed up, and then inertia dies away until they come
    /// down again. Events have no phases, vary a little, and sometimes come two as one.
    void flickOnWindows(QPointF direction, int inertiaEvents, Random& random)
    {
        const int pushes = 6 + random.below(7);
        const int rampEvents = 1 + random.below(4);
        const qreal fastest = 70 + random.below(130);
        const qreal decay = 0.88 + random.below(8) / 100.0;
        m_clock += random.below(60);
        QPointF unsent;
        // A push that is no faster than the inertia that it meets could not be told from it.
        const int events = pushes + std::max(inertiaEvents, qCeil(std::log(45 / fastest) / std::log(decay)));
        for (int event = 0; event < events; ++event) {
            const qreal speed =
                event < pushes ? std::min(1.0, (event + 1.0) / rampEvents) : std::pow(decay, event - pushes);
            const bool isLate = unsent.manhattanLength() < 1 && random.below(12) == 0;
            unsent += direction * fastest * speed * (90 + random.below(21)) / 100;
            QWheelEvent wheel(middle, middle, {}, unsent.toPoint(), {}, {}, Qt::NoScrollPhase, true);
            wheel.setTimestamp(m_clock += 10);
            if (isLate || wheel.angleDelta().isNull())
                continue;
            unsent -= wheel.angleDelta();
            QApplication::sendEvent(m_page->view().viewport(), &wheel);
        }
    }

    /// As Qt does, it follows each event that nobody accepts with a mouse's.
    static void strokeWithPen(QWindow* window, QPoint from, QPoint to)
    {
#if QT_CONFIG(tabletevent)
        const QPointingDevice pen("pen", 1, QInputDevice::DeviceType::Stylus, QPointingDevice::PointerType::Pen,
                                  QInputDevice::Capability::Position, 1, 1);
        const auto isTaken = [&](QEvent::Type type, QPointF point) {
            QTabletEvent event(type, &pen, point, window->mapToGlobal(point), 1, 0, 0, 0, 0, 0, {},
                               type == QEvent::TabletMove ? Qt::NoButton : Qt::LeftButton,
                               type == QEvent::TabletRelease ? Qt::NoButton : Qt::LeftButton);
            event.ignore();
            QApplication::sendEvent(window, &event);
            return event.isAccepted();
        };
#else
        // To such a Qt a pen is only a mouse.
        const auto isTaken = [](QEvent::Type, QPointF) { return false; };
#endif
        if (!isTaken(QEvent::TabletPress, from))
            QTest::mousePress(window, Qt::LeftButton, {}, from);
        for (int step = 1; step <= 10; ++step) {
            if (const QPoint point = from + (to - from) * step / 10; !isTaken(QEvent::TabletMove, point))
                QTest::mouseMove(window, point);
        }
        if (!isTaken(QEvent::TabletRelease, to))
            QTest::mouseRelease(window, Qt::LeftButton, {}, to);
    }

private slots:
    void init()
    {
        m_settings.setPreferences({});
        m_settings.setDesktopPreferences({});
        m_moves.clear();
        m_page.emplace(m_settings, m_actions);
        m_page->resize(548, 720);
        m_page->show();
        m_page->setFocus();
        QVERIFY(QTest::qWaitForWindowActive(&*m_page));
        connect(&m_page->view(), &BoardView::moveRequested, this,
                [this](Direction direction) { m_moves += letterOf(direction); });
    }

    void cleanup() { m_page.reset(); }

    void arrowsKeypadWasdAndViKeysMove()
    {
        for (const Qt::Key key : {Qt::Key_Left, Qt::Key_Right, Qt::Key_Up, Qt::Key_Down, Qt::Key_A, Qt::Key_D,
                                  Qt::Key_W, Qt::Key_S, Qt::Key_H, Qt::Key_L, Qt::Key_K, Qt::Key_J})
            QTest::keyClick(window(), key);
        for (const Qt::Key key : {Qt::Key_4, Qt::Key_6, Qt::Key_8, Qt::Key_2})
            QTest::keyClick(window(), key, Qt::KeypadModifier);
        QTest::keyClick(window(), Qt::Key_S, Qt::ControlModifier);
        QTest::keyClick(window(), Qt::Key_4);
        QCOMPARE(m_moves, "LRUDLRUDLRUDLRUD");
    }

    void wasdGoesByPosition()
    {
        pressKey(Qt::Key_Z, 25); // AZERTY
        pressKey(Qt::Key_Q, 38);
        pressKey(Qt::Key_A, 24);
        pressKey(0x42b, 39); // Russian
        QCOMPARE(m_moves, "ULD");
    }

    void keysWorkWhileAButtonHasTheFocus()
    {
        QTest::keyClick(window(), Qt::Key_Tab);
        QVERIFY(qobject_cast<QPushButton*>(QApplication::focusWidget()));
        QTest::keyClick(window(), Qt::Key_Left);
        QCOMPARE(m_moves, "L");
    }

    void aReboundKeyDoesOneThing()
    {
        KeyBindings keys;
        keys.bind(Command::MoveUp, Qt::Key_T);
        keys.bind(Command::Undo, Qt::Key_A);
        m_settings.set(&Preferences::keys, keys);
        QTest::keyClick(window(), Qt::Key_T);
        QTest::keyClick(window(), Qt::Key_A);
        QCOMPARE(m_moves, "U");
        QVERIFY(m_actions[Command::Hint]->shortcuts().isEmpty());
        QVERIFY(Preferences::fromValues(m_settings.preferences().toValues()) == m_settings.preferences());
    }

    void oneDragIsOneMoveMadeBeforeTheRelease()
    {
        QTest::mousePress(window(), Qt::LeftButton, {}, middle);
        for (int pixels = 1; pixels <= 30; ++pixels)
            QTest::mouseMove(window(), middle + QPoint(pixels, 0));
        QCOMPARE(m_moves, "R");
        QTest::mouseMove(window(), middle + QPoint(30, 200));
        QTest::mouseRelease(window(), Qt::LeftButton, {}, middle + QPoint(-200, 0));
        QCOMPARE(m_moves, "R");
    }

    void aDragMayStartAnywhereOnThePage()
    {
        drag({60, 40}, {{0, 60}});
        drag({350, 50}, {{-60, 5}});
        drag({4, 400}, {{3, -60}});
        QCOMPARE(m_moves, "DLU");
    }

    void aClickATwitchOrADiagonalIsNoMove()
    {
        QTest::mouseClick(window(), Qt::LeftButton, {}, middle);
        QTest::mouseDClick(window(), Qt::LeftButton, {}, middle);
        drag(middle, {{10, 2}, {15, 0}});
        drag(middle, {{40, 40}, {80, 80}});
        QCOMPARE(m_moves, "");
    }

    void oneFingerSwipesAndTwoDoNot()
    {
        const std::unique_ptr<QPointingDevice> screen(QTest::createTouchDevice());
        QTest::touchEvent(window(), screen.get()).press(0, middle);
        QTest::touchEvent(window(), screen.get()).move(0, middle + QPoint(0, -40));
        QTest::touchEvent(window(), screen.get()).move(0, middle + QPoint(0, -120));
        QTest::touchEvent(window(), screen.get()).release(0, middle + QPoint(0, -120));
        QCOMPARE(m_moves, "U");

        const QPoint beside = middle + QPoint(50, 0);
        QTest::touchEvent(window(), screen.get()).press(0, middle).press(1, beside);
        QTest::touchEvent(window(), screen.get()).move(0, middle + QPoint(0, 90)).move(1, beside + QPoint(0, 90));
        QTest::touchEvent(window(), screen.get()).release(0, middle + QPoint(0, 90)).release(1, beside + QPoint(0, 90));
        QCOMPARE(m_moves, "U");
    }

    void oneTrackpadSwipeIsOneMove()
    {
        scroll({}, Qt::ScrollBegin, 1000);
        for (quint64 time = 1000; time < 1400; time += 10)
            scroll({-8, 1}, time < 1200 ? Qt::ScrollUpdate : Qt::ScrollMomentum, time);
        scroll({}, Qt::ScrollEnd, 1400);
        QCOMPARE(m_moves, "L");

        // X11 has no phases: a pause ends the swipe.
        for (const quint64 start : {3000, 4000}) {
            for (quint64 time = start; time < start + 400; time += 10)
                scroll({0, 8}, Qt::NoScrollPhase, time);
        }
        QCOMPARE(m_moves, "LDD");
    }

    void onXorgAStrayNotchOrATwitchIsNoMove()
    {
        for (int notch = 0; notch < 5; ++notch)
            scrollOnXorg({0, 120}, 1);
        scrollOnXorg({8, 0}, 3);
        QCOMPARE(m_moves, "");
        scrollOnXorg({40, 0}, 60);
        scrollOnXorg({0, 120}, 9);
        QCOMPARE(m_moves, "LU");
    }

    void eachFlickIsOneMoveAndItsInertiaNone()
    {
        Random random(Seed{24});
        m_clock += 1000;
        for (int flick = 0; flick < 500; ++flick) {
            const int way = random.below(4);
            flickOnWindows(std::array<QPointF, 4>{{{-1, 0.1}, {1, 0}, {0, -1}, {-0.2, 1}}}[way], 18 + random.below(60),
                           random);
            QVERIFY2(std::exchange(m_moves, {}) == QString("LRUD").at(way), qPrintable(QString::number(flick)));
        }
    }

    void aSwipeOfUnevenSpeedIsOneMove()
    {
        Random random(Seed{5});
        for (int swipe = 0; swipe < 100; ++swipe) {
            m_clock += 1000;
            for (int event = 0; event < 60; ++event) {
                const QPoint units(qRound(std::sin((event + 1) / 20.0) * (30 + random.below(21))), random.below(9) - 4);
                QWheelEvent wheel(middle, middle, units, units, {}, {}, Qt::NoScrollPhase, true);
                wheel.setTimestamp(m_clock += 10);
                QApplication::sendEvent(m_page->view().viewport(), &wheel);
            }
        }
        QCOMPARE(m_moves, QString(100, 'R'));
    }

    void withoutInertiaASwipeThatSlowsAndSpeedsUpIsOneMove()
    {
        SwipeDetector detector;
        int moves = 0;
        for (int event = 0; event < 90; ++event) {
            const QPoint units(event / 30 == 1 ? 10 : 40, 0);
            QWheelEvent wheel(middle, middle, units, units, {}, {}, Qt::NoScrollPhase, false);
            wheel.setTimestamp(m_clock += 10);
            moves += detector.feed(wheel, {}) ? 1 : 0;
        }
        QCOMPARE(moves, 1);
    }

    void tilesGoTheWayOfTheFingers()
    {
        // The fingers go down each time.
        scrollOnXorg({0, -40}, 20);
        m_settings.setDesktopPreferences({.naturalScrolling = true});
        scrollOnXorg({0, 40}, 20);
        for (const bool qtKnows : {false, true}) {
            for (const Qt::ScrollPhase phase : {Qt::ScrollBegin, Qt::ScrollUpdate, Qt::ScrollEnd}) {
                QWheelEvent onWayland(middle, middle, {0, 20}, {0, 240}, {}, {}, phase, qtKnows);
                QApplication::sendEvent(m_page->view().viewport(), &onWayland);
            }
        }
        scrollOnXorg({0, -120}, 4); // The setting is not a mouse wheel's.
        QCOMPARE(m_moves, "DDDDD");

        m_settings.set(&Preferences::reverseTrackpad, true);
        scrollOnXorg({0, 40}, 20);
        QCOMPARE(m_moves, "DDDDDU");
    }

    void aPenSwipesOnceAndStillClicks()
    {
        strokeWithPen(window(), middle, middle + QPoint(150, 0));
        strokeWithPen(window(), {60, 40}, {60, 200});
        QCOMPARE(m_moves, "RD");

        const QSignalSpy undone(m_actions[Command::Undo], &QAction::triggered);
        const QPushButton* undo = m_page->bar().findChild<QPushButton*>();
        const QPoint onUndo = undo->mapTo(&*m_page, undo->rect().center());
        strokeWithPen(window(), onUndo, onUndo);
        QCOMPARE(undone.size(), 1);
        strokeWithPen(window(), onUndo, middle);
        QCOMPARE(m_moves, "RD");

        AnalysisPage editor(m_settings);
        editor.edit(Board(Size{4, 4}), AnalysisPage::Purpose::Practice);
        editor.resize(548, 720);
        editor.show();
        QVERIFY(QTest::qWaitForWindowExposed(&editor));
        const auto* view = editor.findChild<BoardView*>();
        const QPoint onCell = view->mapTo(&editor, view->boardLayout().cellRect({1, 2}).center().toPoint());
        strokeWithPen(editor.windowHandle(), onCell, onCell);
        QCOMPARE((view->board()[{1, 2}]), tileTwo);
    }

    void directionButtonsAreOptional()
    {
        const auto leftButton = [this]() -> QPushButton* {
            for (QPushButton* button : m_page->findChildren<QPushButton*>()) {
                if (button->text() == "Move left" && button->isVisible())
                    return button;
            }
            return nullptr;
        };
        QVERIFY(!leftButton());
        m_settings.set(&Preferences::showDirectionButtons, true);
        QTest::mouseClick(leftButton(), Qt::LeftButton);
        QCOMPARE(m_moves, "L");
    }
};

TWENTY48_TEST(InputTest)
#include "input_test.moc"
