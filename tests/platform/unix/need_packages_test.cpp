#include "tests/support/suite.h"

#include <QFile>
#include <QProcess>
#include <QTemporaryDir>
#include <QTest>

using namespace twenty48::testing;

/// Runs the script that installs packages against stand-ins for apt, on a system that has none of them.
class NeedPackagesTest : public QObject {
    Q_OBJECT

    struct Outcome {
        int status = 0;
        QString said;
        QString askedOfApt;
    };

    /// `before` and `after` are the version of Qt on offer, before and after the lists of packages are fetched.
    static Outcome runWith(const QByteArray& before, const QByteArray& after)
    {
        const QTemporaryDir tools;
        const auto provide = [&](const char* name, const QByteArray& script) {
            writeFile(tools.filePath(name), "#!/bin/sh\n" + script + '\n');
            QFile::setPermissions(tools.filePath(name), QFile::ReadOwner | QFile::ExeOwner);
        };
        provide("dpkg-query", "exit 1");
        provide("id", "echo 0");
        provide("apt-get", "echo \"$*\" >>asked");
        provide("apt-cache",
                "if [ -s asked ]; then echo '  Candidate: " + after + "'; else echo '  Candidate: " + before + "'; fi");
        writeFile(tools.filePath("asked"), "");

        QProcess script;
        script.setWorkingDirectory(tools.path());
        script.setEnvironment({"PATH=" + tools.path() + ':' + qEnvironmentVariable("PATH")});
        script.start("sh", {TWENTY48_SOURCE_DIR "/resources/packaging/need-packages", "cmake", "qt6-base-dev"});
        script.waitForFinished();
        return {script.exitCode(), script.readAllStandardError(), readFile(tools.filePath("asked"))};
    }

private slots:
    void anOldQtIsRefusedBeforeAnythingIsInstalled()
    {
        const QByteArray old = "6.2.4+dfsg-2ubuntu1.1";
        for (const Outcome& outcome : {runWith(old, old), runWith("(none)", old), runWith("(none)", "(none)")}) {
            QCOMPARE(outcome.status, 1);
            QVERIFY(outcome.said.contains("needs Qt 6.4 or newer") && outcome.said.contains("CMAKE_PREFIX_PATH="));
            QVERIFY(!outcome.askedOfApt.contains("install"));
        }
        QVERIFY(runWith(old, old).said.contains("offers 6.2.4."));
    }

    void aNewEnoughQtIsInstalled()
    {
        for (const char* version : {"6.4.2+dfsg-10", "6.10.0+dfsg-1"}) {
            const Outcome outcome = runWith("(none)", version);
            QCOMPARE(outcome.status, 0);
            QVERIFY(outcome.askedOfApt.endsWith(" cmake qt6-base-dev\n"));
        }
    }
};

TWENTY48_TEST(NeedPackagesTest)
#include "need_packages_test.moc"
