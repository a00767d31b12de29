#include "tests/support/system.h"

#include <QDir>
#include <QProcess>
#include <QTemporaryDir>

#include <cstdlib>

#include <windows.h>

namespace twenty48::testing {
namespace {

/// While it lasts, this process has an empty registry of its own for the user. Qt's file chooser writes there.
class ScratchRegistry {
public:
    ScratchRegistry()
    {
        // A volatile key could hold no ordinary ones, so a test that crashed may have left this behind.
        RegDeleteTreeW(HKEY_CURRENT_USER, m_name.c_str());
        if (RegCreateKeyExW(HKEY_CURRENT_USER, m_name.c_str(), 0, nullptr, 0, KEY_ALL_ACCESS, nullptr, &m_key,
                            nullptr) != ERROR_SUCCESS ||
            RegOverridePredefKey(HKEY_CURRENT_USER, m_key) != ERROR_SUCCESS)
            qFatal("cannot make a scratch registry");
    }

    ~ScratchRegistry()
    {
        RegOverridePredefKey(HKEY_CURRENT_USER, nullptr);
        RegCloseKey(m_key);
        RegDeleteTreeW(HKEY_CURRENT_USER, m_name.c_str());
    }

    Q_DISABLE_COPY_MOVE(ScratchRegistry)

private:
    std::wstring m_name = L"Software\\Twenty48 test " + std::to_wstring(GetCurrentProcessId());
    HKEY m_key = nullptr;
};

} // namespace

void useScratchHome()
{
    // No code page has both scripts, so every test's files show up a path that went through one.
    static const QTemporaryDir home(QDir::temp().filePath("游戏 игра-XXXXXX"));
    const auto point = [](const wchar_t* variable, const char* name) {
        const QString folder = QDir::toNativeSeparators(home.filePath(name));
        if (!home.isValid() || !QDir().mkpath(folder) || _wputenv_s(variable, folder.toStdWString().c_str()) != 0)
            qFatal("cannot make a scratch home folder");
    };
    point(L"APPDATA", "Roaming");
    point(L"LOCALAPPDATA", "Local");
    point(L"TMP", "Temp");
    point(L"TEMP", "Temp");
    static const ScratchRegistry registry;

    // The offscreen platform knows of no fonts, and with no console Qt would report to a debugger.
    if (qEnvironmentVariableIsEmpty("QT_QPA_FONTDIR"))
        qputenv("QT_QPA_FONTDIR", *TWENTY48_TEST_FONTS ? TWENTY48_TEST_FONTS : qgetenv("WINDIR") + "/Fonts");
    qputenv("QT_FORCE_STDERR_LOGGING", "1");
}

void startInterruptible(QProcess& process, const QString& program, const QStringList& arguments)
{
    // Ctrl+C goes to all who share a console, so it gets an unseen one of its own.
    process.setCreateProcessArgumentsModifier(
        [](QProcess::CreateProcessArguments* creation) { creation->flags |= CREATE_NO_WINDOW; });
    process.start(program, arguments);
}

bool pressCtrlC(const QProcess& process)
{
    FreeConsole();
    const bool isSent = AttachConsole(static_cast<DWORD>(process.processId())) &&
                        SetConsoleCtrlHandler([](DWORD) { return TRUE; }, TRUE) &&
                        GenerateConsoleCtrlEvent(CTRL_C_EVENT, 0);
    Sleep(500); // This process gets it too, and must have taken it before it changes console.
    FreeConsole();
    AttachConsole(ATTACH_PARENT_PROCESS);
    return isSent;
}

QString deviceOrPipeIn(const QString& /*folder*/)
{
    return "NUL";
}

} // namespace twenty48::testing
