#include "tests/cli/program.h"
#include "tests/end_to_end/virtual_desktop.h"
#include "tests/end_to_end/windows/windows_of.h"
#include "tests/support/suite.h"

#include <QDirIterator>
#include <QJsonDocument>
#include <QTemporaryDir>
#include <QTest>

#include <shlobj.h>

using namespace twenty48::testing;

/// The real installer. It writes to the user's Start menu and registry, so it is built only to run in a Wine prefix.
class InstallerTest : public QObject {
    Q_OBJECT

    static constexpr int patience = 120'000;
    static constexpr const wchar_t* appsKey = LR"(Software\Microsoft\Windows\CurrentVersion\Uninstall\Twenty48)";
    static constexpr const wchar_t* extensionKey = LR"(Software\Classes\.t48)";
    static constexpr const wchar_t* commandKey = LR"(Software\Classes\Twenty48.Record\shell\open\command)";

    VirtualDesktop m_desktop;
    QProcess m_window;
    QDir m_folder;

    static QString knownFolder(const KNOWNFOLDERID& which)
    {
        wchar_t* path = nullptr;
        SHGetKnownFolderPath(which, KF_FLAG_DONT_VERIFY, nullptr, &path);
        const auto release = qScopeGuard([path] { CoTaskMemFree(path); });
        return QDir::cleanPath(QString::fromWCharArray(path));
    }

    static QString shortcut() { return knownFolder(FOLDERID_Programs) + "/Twenty48.lnk"; }

    /// From the user's registry as other processes see it, and not this one's scratch copy.
    static QString registered(const wchar_t* key, const wchar_t* name = nullptr)
    {
        HKEY user = nullptr;
        std::array<wchar_t, 1024> text{};
        DWORD size = sizeof text;
        RegOpenCurrentUser(KEY_READ, &user);
        RegGetValueW(user, key, name, RRF_RT_REG_SZ, nullptr, text.data(), &size);
        RegCloseKey(user);
        return QString::fromWCharArray(text.data());
    }

    /// NSIS wants its folder last and unquoted.
    static bool runSilently(const QString& program, const QString& option = {})
    {
        QProcess process;
        process.setNativeArguments(("/S " + option).trimmed());
        process.start(program, {});
        return process.waitForFinished(patience) && process.exitCode() == 0;
    }

    QString native(const QString& name) const { return QDir::toNativeSeparators(m_folder.filePath(name)); }

    QStringList installedFiles() const
    {
        QStringList names;
        for (QDirIterator files(m_folder.path(), QDir::Files, QDirIterator::Subdirectories); files.hasNext();)
            names << m_folder.relativeFilePath(files.next());
        return names;
    }

    bool launch(const QStringList& arguments = {})
    {
        m_desktop.start(m_window, m_folder.filePath("twenty48.exe"), arguments);
        return m_desktop.focusWindowOf(m_window);
    }

    QByteArray askInstalled(const QStringList& arguments) const
    {
        QProcess process;
        process.start(m_folder.filePath("twenty48-cli.exe"), arguments);
        process.waitForFinished(patience);
        return process.readAllStandardOutput();
    }

    QJsonValue currentGame() const { return QJsonDocument::fromJson(askInstalled({"status", "--json"}))["current"]; }

    static QJsonValue boardAfter(const QString& moves)
    {
        return runCli({"play", "--seed", "7", "--moves", moves, "--json"}).json().value("board");
    }

private slots:
    void cleanup()
    {
        m_window.kill();
        m_window.waitForFinished();
        // In place, so that it can be waited for.
        if (m_folder.exists("uninstall.exe") && runSilently(native("uninstall.exe"), "_?=" + native({})))
            m_folder.removeRecursively();
    }

    void installPlayKillResumeAndUninstall()
    {
        m_folder.setPath(knownFolder(FOLDERID_LocalAppData) + "/Programs/Twenty48");
        QVERIFY(!m_folder.exists() && runSilently(TWENTY48_INSTALLER));
        QVERIFY(QFile::exists(shortcut()));
        QCOMPARE(registered(appsKey, L"DisplayVersion"), TWENTY48_VERSION);
        QCOMPARE(registered(extensionKey), "Twenty48.Record");
        QCOMPARE(registered(commandKey), '"' + native("twenty48.exe") + "\" \"%1\"");
        for (const char* name : {"SDL2.dll", "translations/qtbase_ja.qm", "licences/README.txt", "licences/LGPL-3.txt"})
            QVERIFY2(m_folder.exists(name), name);

        QVERIFY(launch({"--seed", "7"}) && m_desktop.send({"key", "Left", "Down", "Right", "Up"}));
        QTRY_COMPARE_WITH_TIMEOUT(currentGame()["board"], boardAfter("LDRU"), patience);
        m_window.kill();
        QVERIFY(m_window.waitForFinished(patience));
        QVERIFY(launch() && m_desktop.send({"key", "Left", "Down"}));
        QTRY_COMPARE_WITH_TIMEOUT(currentGame()["board"], boardAfter("LDRULD"), patience);

        // It closes the game that is running, and goes on in a copy of itself.
        QVERIFY(runSilently(native("uninstall.exe")));
        QTRY_VERIFY_WITH_TIMEOUT(!m_folder.exists() && registered(extensionKey).isEmpty(), patience);
        QTRY_COMPARE(m_window.state(), QProcess::NotRunning);
        QCOMPARE(m_window.exitCode(), 0);
        QVERIFY(!QFile::exists(shortcut()));
        QCOMPARE(registered(appsKey, L"DisplayVersion") + registered(commandKey), "");
        QCOMPARE(runCli({"status", "--json"}).json().value("current")["board"], boardAfter("LDRULD"));
    }

    void anUpgradeInAnyFolderLeavesThePlayersFilesThere()
    {
        const QTemporaryDir parent;
        m_folder.setPath(parent.filePath("Twenty48"));
        QVERIFY(parent.path().contains("游戏") && runSilently(TWENTY48_INSTALLER, "/D=" + native({})));
        const QStringList hint{"hint", "--seed", "1", "--json"};
        QCOMPARE(runCli(hint).json()["rough"], false);
        QCOMPARE(askInstalled(hint), runCli(hint).output);

        QCOMPARE(runCli({"play", "--seed", "7", "--moves", "DRDR", "--out", native("моя.t48")}).status, 0);
        const qsizetype files = installedFiles().size();
        QVERIFY(m_folder.remove("SDL2.dll") && launch({"--race", native("моя.t48")}));
        QTRY_COMPARE_WITH_TIMEOUT(currentGame()["board"], boardAfter(""), patience);
        QVERIFY(runSilently(TWENTY48_INSTALLER));
        QTRY_COMPARE(m_window.state(), QProcess::NotRunning);
        QCOMPARE(installedFiles().size(), files);
        QCOMPARE(registered(commandKey), '"' + native("twenty48.exe") + "\" \"%1\"");

        QVERIFY(runSilently(native("uninstall.exe")));
        QTRY_VERIFY_WITH_TIMEOUT(registered(extensionKey).isEmpty(), patience);
        QCOMPARE(installedFiles(), QStringList{"моя.t48"});
    }
};

TWENTY48_TEST(InstallerTest)
#include "installer_test.moc"
