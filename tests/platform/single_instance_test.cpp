#include "app/desktop/single_instance.h"
#include "app/platform/paths.h"
#include "tests/support/suite.h"
#include "tests/support/system.h"

#include <QDirIterator>
#include <QEventLoop>
#include <QTemporaryDir>
#include <QTest>

#include <future>

using namespace twenty48::app;
using namespace twenty48::testing;

/// A thread stands in for each later launch.
class SingleInstanceTest : public QObject {
    Q_OBJECT

    using Claim = SingleInstance::Claim;

    std::optional<QTemporaryDir> m_data;
    std::optional<SingleInstance> m_window;
    QList<SingleInstance::Request> m_taken;

    void openWindow()
    {
        m_window.emplace(m_data->path());
        connect(&*m_window, &SingleInstance::requested, this, [this](const auto& request) { m_taken << request; });
        QVERIFY(m_window->claim({}) == Claim::Owner);
    }

    std::future<Claim> launch(const SingleInstance::Request& request) const
    {
        return std::async(std::launch::async, [=, this] {
            const QEventLoop forTimers;
            return SingleInstance(m_data->path()).claim(request);
        });
    }

    static bool isHandedOver(std::future<Claim> claim)
    {
        const auto hasEnded = [&] { return claim.wait_for(std::chrono::seconds(0)) == std::future_status::ready; };
        return QTest::qWaitFor(hasEnded, 30'000) && claim.get() == Claim::HandedOver;
    }

    static QString waitingRequest()
    {
        QDirIterator files(platform::runtimeFolder(), {"*.request"}, QDir::Files, QDirIterator::Subdirectories);
        return files.hasNext() ? files.next() : QString();
    }

    /// With no event loop, in which the window would take it.
    static QString awaitRequest()
    {
        for (int tries = 0; tries < 3000 && waitingRequest().isEmpty(); ++tries)
            QTest::qSleep(10);
        return waitingRequest();
    }

private slots:
    void init()
    {
        m_data.emplace();
        openWindow();
    }

    void cleanup()
    {
        m_window.reset();
        m_taken.clear();
        QCOMPARE(waitingRequest(), "");
        QVERIFY(QDir(m_data->path()).isEmpty());
    }

    void aLaunchBeforeTheFirstFrameIsTakenWhole()
    {
        const SingleInstance::Request sent{{"twenty48", "--board", "2 2\n0 4", "", "игра.t48"}, "/游戏", "token"};
        std::future<Claim> second = launch(sent);
        QVERIFY(!awaitRequest().isEmpty() && isHandedOver(std::move(second)));
        QCOMPARE(m_taken.size(), 1);
        QCOMPARE(m_taken[0].arguments, sent.arguments);
        QCOMPARE(m_taken[0].workingFolder, sent.workingFolder);
        QCOMPARE(m_taken[0].activationToken, sent.activationToken);
    }

    void launchesAtOnceAreEachTakenOnce()
    {
        QVERIFY(isHandedOver(launch({{"first"}, {}, {}})));
        std::vector<std::future<Claim>> launches;
        for (const char* name : {"a", "b", "c", "d"})
            launches.push_back(launch({{name}, {}, {}}));
        for (std::future<Claim>& claim : launches)
            QVERIFY(isHandedOver(std::move(claim)));
        QStringList names;
        for (const SingleInstance::Request& request : m_taken)
            names += request.arguments;
        names.sort();
        QCOMPARE(names.join(' '), "a b c d first");
    }

    void aWindowOnItsWayOutLeavesTheFolderToTheNextLaunch()
    {
        std::future<Claim> second = launch({});
        QVERIFY(!awaitRequest().isEmpty());
        m_window.reset();
        QVERIFY(second.get() == Claim::Owner && m_taken.isEmpty());
    }

    void anAbandonedOrDamagedRequestIsOnlyDeleted()
    {
        std::future<Claim> second = launch({{"current"}, {}, {}});
        const QString request = awaitRequest();
        const QDir inbox = QFileInfo(request).dir();
        writeFile(inbox.filePath("cut.request"), readFile(request).chopped(1));
        writeFile(inbox.filePath("old.request"), readFile(request));
        QFile old(inbox.filePath("old.request"));
        QVERIFY(old.open(QIODevice::ReadWrite));
        QVERIFY(old.setFileTime(QDateTime::currentDateTime().addDays(-1), QFile::FileModificationTime));
        old.close();
        QVERIFY(isHandedOver(std::move(second)));
        QCOMPARE(m_taken.size(), 1);
    }

    void aDeletedInboxComesBack()
    {
        TWENTY48_SKIP_ON_WINDOWS("a folder that is watched is in use");
        std::future<Claim> second = launch({});
        QDir inbox = QFileInfo(awaitRequest()).dir();
        QVERIFY(isHandedOver(std::move(second)) && inbox.isAbsolute() && QDir().rmdir(inbox.path()));
        QVERIFY(isHandedOver(launch({})) && isHandedOver(launch({})));
    }
};

TWENTY48_TEST(SingleInstanceTest)
#include "single_instance_test.moc"
