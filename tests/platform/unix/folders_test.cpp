#include "app/common/locations.h"
#include "app/common/usage.h"
#include "tests/support/suite.h"

#include <QScopeGuard>
#include <QTest>

using namespace twenty48;

/// A player's games are found only if these stay where every release has had them.
class FoldersTest : public QObject {
    Q_OBJECT

    static QString dataFolder()
    {
        QCommandLineParser parser;
        app::addDataFolderOption(parser);
        app::parseArguments(parser, {"twenty48"});
        return app::dataFolderFromOptions(parser);
    }

    static QString cacheFolder() { return QDir(app::cacheFolder()).path(); }

private slots:
    void cleanup()
    {
        qunsetenv("XDG_DATA_HOME");
        qunsetenv("XDG_CACHE_HOME");
    }

    void theyAreInTheHomeFolder()
    {
        QCOMPARE(dataFolder(), qEnvironmentVariable("HOME") + "/.local/share/twenty48");
        QCOMPARE(cacheFolder(), qEnvironmentVariable("HOME") + "/.cache/twenty48");
    }

    void theVariablesMoveThem()
    {
        qputenv("XDG_DATA_HOME", "/données");
        qputenv("XDG_CACHE_HOME", "/caché");
        QCOMPARE(dataFolder(), "/données/twenty48");
        QCOMPARE(cacheFolder(), "/caché/twenty48");
    }

    void theCacheFolderNeedNotBeUtf8()
    {
        const auto cacheFolderWith = [](const char* variable) {
            const auto restore = qScopeGuard([variable, old = qgetenv(variable)] { qputenv(variable, old); });
            qputenv(variable, "/caf\xe9s");
            return app::cacheFolder();
        };
        QVERIFY(cacheFolderWith("XDG_CACHE_HOME") == "/caf\xe9s/twenty48");
        QVERIFY(cacheFolderWith("HOME") == "/caf\xe9s/.cache/twenty48");
    }

    void aRelativeCacheHomeIsIgnored()
    {
        const QString usual = cacheFolder();
        qputenv("XDG_CACHE_HOME", "cache");
        QCOMPARE(cacheFolder(), usual);
    }
};

TWENTY48_TEST(FoldersTest)
#include "folders_test.moc"
