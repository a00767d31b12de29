#include "tests/cli/program.h"
#include "tests/end_to_end/virtual_desktop.h"
#include "tests/end_to_end/windows/windows_of.h"
#include "tests/support/suite.h"

#include <QDir>
#include <QTemporaryDir>
#include <QTest>

using namespace twenty48::testing;

/// Both programs, started in the ways that only Windows has.
class LaunchesTest : public QObject {
    Q_OBJECT

    static constexpr const char* program = TWENTY48_BIN_DIR "/twenty48.exe";
    static constexpr int patience = 60'000;

    VirtualDesktop m_desktop;
    QProcess m_window;

    /// With none of the pipes that `QProcess` would give it.
    static void startBare(QProcess& process, const QString& path, const QStringList& arguments)
    {
        process.setCreateProcessArgumentsModifier([path](QProcess::CreateProcessArguments* creation) {
            creation->flags &= ~DWORD{CREATE_NO_WINDOW};
            STARTUPINFOW& startup = *creation->startupInfo;
            startup.hStdInput = startup.hStdOutput = startup.hStdError = nullptr;
            // Left to choose, Wine would give the window's program this one's console, which Windows does not.
            if (path == program)
                creation->flags |= DETACHED_PROCESS;
            else
                startup.dwFlags &= ~DWORD{STARTF_USESTDHANDLES};
            creation->inheritHandles = false;
        });
        process.start(path, arguments);
    }

    /// Runs the program from a new console, and reads what that then shows.
    static QString consoleAfter(const QString& path, const QStringList& arguments)
    {
        FreeConsole();
        if (!AllocConsole())
            return {};
        QProcess process;
        startBare(process, path, arguments);
        process.waitForFinished(patience);
        HANDLE console = CreateFileW(L"CONOUT$", GENERIC_READ, FILE_SHARE_WRITE, nullptr, OPEN_EXISTING, 0, nullptr);
        std::array<wchar_t, 1000> text{};
        DWORD length = 0;
        ReadConsoleOutputCharacterW(console, text.data(), static_cast<DWORD>(text.size()), {}, &length);
        CloseHandle(console);
        FreeConsole();
        return QString::fromWCharArray(text.data(), length).trimmed();
    }

    QJsonObject currentGame() const { return runCli({"status", "--json"}).json().value("current").toObject(); }

private slots:
    void cleanup()
    {
        m_window.kill();
        m_window.waitForFinished();
    }

    void aConsoleShowsEachProgramsWordsInAnyScript()
    {
        QCOMPARE(consoleAfter(program, {"--version"}), "twenty48 " TWENTY48_VERSION);
        QVERIFY(consoleAfter(program, {"--size", "пять"}).startsWith("twenty48: --size is \"пять\""));
        QCOMPARE(consoleAfter(cliProgram, {"show", "игра-é.t48"}), "twenty48-cli: игра-é.t48: there is no such file");
    }

    void withNoConsoleABoxHasTheAnswer_data()
    {
        QTest::addColumn<QString>("option");
        QTest::addColumn<QString>("answer");
        QTest::addColumn<int>("status");
        QTest::newRow("help") << "--help" << "--data-dir" << 0;
        QTest::newRow("a bad option") << "--size=五" << "--size is \"五\"" << 2;
    }

    void withNoConsoleABoxHasTheAnswer()
    {
        QFETCH(const QString, option);
        QFETCH(const QString, answer);
        QFETCH(const int, status);
        FreeConsole();
        QProcess process;
        startBare(process, program, {option});
        QTRY_VERIFY_WITH_TIMEOUT(shownWindowOf(process), patience);
        HWND box = shownWindowOf(process);
        QString words;
        for (HWND part = GetWindow(box, GW_CHILD); part; part = GetWindow(part, GW_HWNDNEXT))
            words += textOf(part);
        PostMessageW(box, WM_CLOSE, 0, 0);
        QVERIFY2(words.contains(answer), qPrintable(words));
        QVERIFY(process.waitForFinished(patience));
        QCOMPARE(process.exitCode(), status);
    }

    void theCoachFindsItsWeightsUnderAnyFolder()
    {
        const QTemporaryDir folder;
        QVERIFY(folder.path().contains("游戏") && QDir(folder.path()).mkdir("weights"));
        QVERIFY(QFile::copy(TWENTY48_BIN_DIR "/twenty48-cli.exe", folder.filePath("twenty48-cli.exe")));
        for (const QFileInfo& file : QDir(TWENTY48_BIN_DIR "/weights").entryInfoList(QDir::Files))
            QVERIFY(QFile::copy(file.filePath(), folder.filePath("weights/" + file.fileName())));
        const QStringList arguments{"hint", "--seed", "1", "--json"};
        QProcess moved;
        moved.setWorkingDirectory(TWENTY48_BIN_DIR); // For the libraries.
        moved.start(folder.filePath("twenty48-cli.exe"), arguments);
        QVERIFY(moved.waitForFinished(patience));
        QCOMPARE(moved.readAllStandardError(), "");
        QVERIFY(moved.exitCode() == 0 && moved.readAllStandardOutput() == runCli(arguments).output);
    }

    void gamesAreInTheApplicationDataAndALaterLaunchRaisesTheWindow()
    {
        const QString data = qEnvironmentVariable("APPDATA") + "\\twenty48";
        m_desktop.start(m_window, program, {"--seed", "7"});
        QVERIFY(m_desktop.focusWindowOf(m_window) && QFile::exists(data + "\\twenty48.db"));
        HWND window = shownWindowOf(m_window);
        ShowWindow(window, SW_MINIMIZE);
        QTRY_VERIFY(IsIconic(window));

        QProcess second;
        m_desktop.start(second, program, {"--data-dir", data.toUpper(), "--board", "2 2/8 0"});
        QVERIFY(second.waitForFinished(patience));
        QCOMPARE(second.exitCode(), 0);
        QTRY_VERIFY_WITH_TIMEOUT(!IsIconic(window) && GetForegroundWindow() == window, patience);
        QVERIFY(m_desktop.send({"key", "Left"}));
        QTRY_COMPARE_WITH_TIMEOUT(currentGame()["score"].toInt(), 4, patience);
    }

    void wasdGoesByThePlaceOfTheKey()
    {
        m_desktop.start(m_window, program, {"--board", "0 0 0/0 16 0/0 16 0"});
        QVERIFY(m_desktop.focusWindowOf(m_window));
        // As from a French keyboard, which has Z in the place of W.
        constexpr LPARAM placeOfW = 0x11 << 16 | 1;
        PostMessageW(shownWindowOf(m_window), WM_KEYDOWN, 'Z', placeOfW);
        QTRY_COMPARE_WITH_TIMEOUT(currentGame()["score"].toInt(), 32, patience);
    }
};

TWENTY48_TEST(LaunchesTest)
#include "launches_test.moc"
