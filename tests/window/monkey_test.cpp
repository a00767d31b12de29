#include "tests/support/heap.h"
#include "tests/support/suite.h"
#include "tests/ui/scene_check.h"
#include "tests/window/player.h"

#include <QApplication>
#include <QComboBox>
#include <QFileDialog>
#include <QMenu>
#include <QTest>

using namespace twenty48;
using namespace twenty48::ui;
using namespace twenty48::testing;

/// Random keys, drags, clicks, resizes, undos and page changes. TWENTY48_MONKEY_EVENTS and _SEED set the run.
class MonkeyTest : public QObject {
    Q_OBJECT

    Random m_random{Seed{static_cast<std::uint64_t>(qEnvironmentVariableIntValue("TWENTY48_MONKEY_SEED"))}};

    /// The offscreen platform warns of each window-manager feature that it lacks, often enough to fill the log.
    static void dropPlatformWarnings()
    {
        static const QtMessageHandler log =
            qInstallMessageHandler([](QtMsgType type, const QMessageLogContext& context, const QString& text) {
                if (!text.startsWith("This plugin does not support"))
                    log(type, context, text);
            });
    }

    template <typename Value>
    Value anyOf(std::initializer_list<Value> values)
    {
        return values.begin()[m_random.below(static_cast<int>(values.size()))];
    }

    QPoint anyPointIn(const QWindow* window)
    {
        return {m_random.below(window->width()), m_random.below(window->height())};
    }

    void giveAnyCommand(Player& player)
    {
        const auto command = static_cast<Command>(m_random.below(static_cast<int>(Command::Quit)));
        if (infoOf(command).scope == CommandInfo::Scope::Window ||
            (infoOf(command).scope == CommandInfo::Scope::PlayPage && player.page<PlayPage>()))
            player.window().commands()[command]->trigger();
    }

    void act(Player& player)
    {
        // The monkey is not to start a long solve.
        if (auto* offer = player.window().pages().current().findChild<QPushButton*>("endgameOffer"))
            offer->setEnabled(offer->text() != "Solve the table");
        QWidget* popup = QApplication::activePopupWidget();
        QWindow* target = (popup ? popup : &player.window())->windowHandle();
        const int roll = m_random.below(1000);
        if (roll < 600) {
            QTest::keyClick(target, anyOf({Qt::Key_Left, Qt::Key_Right, Qt::Key_Up, Qt::Key_Down}));
        } else if (roll < 720) {
            const QPoint from = anyPointIn(target);
            const QPoint to = anyPointIn(target);
            QTest::mousePress(target, Qt::LeftButton, {}, from);
            QTest::mouseMove(target, to);
            QTest::mouseRelease(target, Qt::LeftButton, {}, to);
        } else if (roll < 800) {
            QTest::mouseClick(target, Qt::LeftButton, {}, anyPointIn(target));
        } else if (roll < 880) {
            QTest::keyClick(target, anyOf({Qt::Key_Z, Qt::Key_Z, Qt::Key_Y}), Qt::ControlModifier);
        } else if (roll < 950) {
            QTest::keyClick(target, anyOf({Qt::Key_Tab, Qt::Key_Space, Qt::Key_Return, Qt::Key_Delete, Qt::Key_End,
                                           Qt::Key_Plus, Qt::Key_M, Qt::Key_3, Qt::Key_Escape, Qt::Key_Escape}));
        } else if (roll < 965) {
            player.window().pages().goHome();
        } else if (roll < 975) {
            player.window().resize(320 + m_random.below(700), 420 + m_random.below(400));
        } else if (roll < 978) {
            player.program().settings().set(&Preferences::theme, allThemes[m_random.below(4)]);
        } else {
            giveAnyCommand(player);
        }
        // The monkey is not to browse the disk.
        for (QFileDialog* dialog : player.window().findChildren<QFileDialog*>(Qt::FindDirectChildrenOnly))
            dialog->reject();
    }

    void comeToRest(Player& player)
    {
        while (QWidget* popup = QApplication::activePopupWidget())
            popup->close();
        Player::settle();
        player.give(Command::HowToPlay); // Stops autoplay.
        player.window().pages().goHome();
        player.window().showNormal();
        player.window().resize(548, 720);
        Player::settle();
        player.window().activateWindow();
        BoardView& view = player.playPage().view();
        QTRY_VERIFY_WITH_TIMEOUT(view.board() == player.game().board(), 20'000);
        finishAnimation(view);
        QCOMPARE(sceneText(view), toText(player.game().board()));
    }

    /// The coach holds every file that it has needed for the size in use, and they add up to tens of megabytes. A hint
    /// on another size drops them.
    static void loadClassicNetwork(Player& player)
    {
        app::Session& session = player.program().session();
        const GameId played = session.current().id;
        for (const Size size : {Size{3, 4}, Size()}) {
            session.start(Setup::dealt(Rules::classic(size), Seed{1}));
            player.give(Command::Hint);
            QTRY_VERIFY_WITH_TIMEOUT(player.playPage().view().marks().best, coachPatience);
        }
        session.resume(played);
    }

private slots:
    void nothingBreaks()
    {
        dropPlatformWarnings();
        QTest::failOnWarning(QRegularExpression(".*"));
        const int events = std::max(10'000, qEnvironmentVariableIntValue("TWENTY48_MONKEY_EVENTS"));
        constexpr int round = 500;
        Player player;
        const qsizetype widgets = player.window().findChildren<QWidget*>().size();
        std::vector<qint64> heap;
        for (int done = 0; done < events && !QTest::currentTestFailed(); done += round) {
            for (int event = 0; event < round; ++event) {
                act(player);
                // Bursts, with a frame drawn only now and then.
                if (m_random.below(8) == 0)
                    Player::settle();
            }
            comeToRest(player);
            loadClassicNetwork(player);
            QFont::cleanup(); // Qt's cache of fonts is bounded, but takes long to fill.
            heap.push_back(heapBytes());
            // The play page's own widgets, with room for two message bars' buttons and the direction buttons.
            QVERIFY(player.window().findChildren<QWidget*>().size() <= widgets + 12);
        }
        if (QTest::currentTestFailed())
            return;

        // Caches come and go, but a leak lifts even the lowest reading. The first half is left for them to fill.
        const auto quarter = std::ssize(heap) / 4;
        const auto lowestIn = [&](int number) {
            const auto end = heap.end() - (4 - number) * quarter;
            return *std::min_element(end - quarter, end);
        };
        const QByteArray figures = QStringLiteral("lowest heap in each quarter: %1, %2, %3 and %4 KiB")
                                       .arg(lowestIn(1) >> 10)
                                       .arg(lowestIn(2) >> 10)
                                       .arg(lowestIn(3) >> 10)
                                       .arg(lowestIn(4) >> 10)
                                       .toUtf8();
        QVERIFY2(lowestIn(4) - lowestIn(3) < 2 << 20, figures);
        qInfo("%s", figures.constData());
    }
};

TWENTY48_TEST(MonkeyTest)
#include "monkey_test.moc"
