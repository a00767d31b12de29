#include "tests/support/suite.h"

#include <QDir>
#include <QProcess>
#include <QTemporaryDir>
#include <QTest>

#include <filesystem>
#include <optional>

/// Both programs, given a folder whose name is Latin-1. Only a shell can hand them one.
class PathsTest : public QObject {
    Q_OBJECT

    struct Outcome {
        int status;
        QString errors;
    };

    std::optional<QTemporaryDir> m_folder;

    std::filesystem::path latinFolder() const { return m_folder->path().toStdString() + "/caf\xe9s"; }
    /// What Qt makes of that name.
    QDir twinFolder() const { return {QFile::decodeName(latinFolder().c_str())}; }

    /// In `script`, $latin is the folder.
    Outcome run(const QString& script) const
    {
        QProcess shell;
        shell.setWorkingDirectory(m_folder->path());
        shell.start("sh", {"-ec", "latin=$PWD/$(printf 'caf\\351s'); PATH=$0:$PATH; " + script, TWENTY48_BIN_DIR});
        shell.closeWriteChannel();
        const bool exited = shell.waitForFinished(60'000) && shell.exitStatus() == QProcess::NormalExit;
        return {exited ? shell.exitCode() : -1, QString::fromUtf8(shell.readAllStandardError())};
    }

private slots:
    void init()
    {
        m_folder.emplace();
        QVERIFY(std::filesystem::create_directory(latinFolder()));
        QVERIFY(twinFolder().mkpath(twinFolder().path()));
    }

    void cleanup()
    {
        std::filesystem::remove_all(latinFolder());
        QVERIFY(twinFolder().isEmpty());
    }

    void whatCannotBeUsedIsRefused_data()
    {
        QTest::addColumn<QString>("script");
        QTest::addColumn<QString>("cause");
        const auto row = [](const QString& script, const QString& cause) {
            QTest::newRow(qPrintable(script)) << script << cause;
        };
        for (const QString program : {"exec twenty48", "exec twenty48-cli status"}) {
            row(program + " --data-dir \"$latin\"", "caf\\xe9s");
            row("export XDG_DATA_HOME=\"$latin\"; " + program, "XDG_DATA_HOME");
            row("export HOME=\"$latin\"; " + program, "HOME");
            row("cd \"$latin\"; " + program + " --data-dir .", "working folder");
        }
        for (const QString command : {"twenty48", "twenty48-cli show", "twenty48-cli play --out",
                                      "twenty48-cli autoplay --out", "twenty48-cli hint --weights",
                                      "twenty48-cli hint --cache-dir", "twenty48-cli train --moves 1 --checkpoint"})
            row("exec " + command + " \"$latin/file\"", "caf\\xe9s/file");
        row("cd \"$latin\"; exec twenty48 game.t48", "working folder");
        row("cd \"$latin\"; twenty48-cli play --out game.t48", "game.t48");
    }

    void whatCannotBeUsedIsRefused()
    {
        QFETCH(QString, script);
        QFETCH(QString, cause);
        const Outcome outcome = run(script);
        QVERIFY(outcome.status > 0);
        QVERIFY2(outcome.errors.contains(cause) && outcome.errors.contains("not UTF-8"), qPrintable(outcome.errors));
        QVERIFY(std::filesystem::is_empty(latinFolder()));
    }

    void theRestIsUsedAsItIs_data()
    {
        QTest::addColumn<QString>("script");
        QTest::newRow("an unused HOME") << "HOME=$latin XDG_DATA_HOME=$PWD twenty48-cli status";
        QTest::newRow("an unused XDG_DATA_HOME") << "XDG_DATA_HOME=$latin twenty48-cli status --data-dir .";
        QTest::newRow("an unused working folder") << "cd \"$latin\"; twenty48-cli status";
        QTest::newRow("a file to read") << "cd \"$latin\"; echo '2 2/0 4' >board; twenty48-cli show board";
        QTest::newRow("an installed tree")
            << "mkdir \"$latin/bin\"; cp \"$0/twenty48-cli\" \"$latin/bin\"; "
               "ln -s \"$0/../share\" \"$latin\"; \"$latin/bin/twenty48-cli\" hint --size 4";
    }

    void theRestIsUsedAsItIs()
    {
        QFETCH(QString, script);
        const Outcome outcome = run(script);
        QVERIFY2(outcome.status == 0 && !outcome.errors.contains("twenty48-cli:"), qPrintable(outcome.errors));
    }
};

TWENTY48_TEST(PathsTest)
#include "paths_test.moc"
