#include "tests/support/faults.h"
#include "tests/support/heap.h"
#include "tests/support/suite.h"
#include "tests/window/player.h"
#include "ui/review/replay_page.h"

#include <QFileDialog>
#include <QTest>
#include <QThreadPool>

using namespace twenty48;
using namespace twenty48::ui;
using namespace twenty48::testing;

/// Needs a process of its own: memory that other tests have freed would serve the coach.
class MemoryTest : public QObject {
    Q_OBJECT

private slots:
    void theWindowPlaysOnWhenTheCoachRunsOut()
    {
        if (!canLimitMemory || QCoreApplication::arguments().size() < 2)
            QSKIP("memory cannot be limited under a sanitizer, or after other tests");
        Player player;
        // Qt would wait for ever for threads of its own, which start a moment after launch.
        QTRY_COMPARE(QThreadPool::globalInstance()->expiryTimeout(), -1);
        player.play(3);
        player.program().settings().set(&Preferences::warnOfBlunders, true);
        const std::vector<std::function<void()>> requests{
            [&] { player.give(Command::Hint); }, [&] { player.give(Command::Autoplay); }, [&] { player.play(1); },
            [&] { player.give(Command::Review); }};
        // Too little for a thread's stack; then enough for that, but not for a network.
        for (const quint64 spareMiB : {6, 12}) {
            for (const std::function<void()>& request : requests) {
                player.launch(); // So that each request meets a coach that has loaded nothing.
                const ScarceMemory scarce(spareMiB << 20);
                request();
                QTRY_COMPARE_WITH_TIMEOUT(player.says("message"), "The coach ran out of memory. You can play on.",
                                          20'000);
            }
            QVERIFY(!player.page<ReplayPage>()->panel().state().running);
        }
        player.window().pages().goHome();
        QCOMPARE(player.game().moveCount(), 5U);
        QVERIFY(!player.game().facts().assisted());
        player.give(Command::Hint);
        QTRY_VERIFY_WITH_TIMEOUT(player.playPage().view().marks().best, coachPatience);
    }

    void pagesAndDialogsLeaveNothingBehind()
    {
        Player player;
        player.play(3);
        const auto heapAfterVisits = [&] {
            for (int visit = 0; visit < 8; ++visit) {
                player.give(Command::History);
                player.window().grab();
                player.window().pages().goHome();
                player.give(Command::Open);
                auto* dialog = player.window().findChild<QFileDialog*>();
                dialog->grab();
                dialog->reject();
                Player::settle();
            }
            QFont::cleanup();
            return heapBytes();
        };
        const qint64 warm = heapAfterVisits();
        const qint64 growth = heapAfterVisits() - warm;
        QVERIFY2(growth < 128 << 10, QByteArray::number(growth));
    }
};

TWENTY48_TEST(MemoryTest)
#include "memory_test.moc"
