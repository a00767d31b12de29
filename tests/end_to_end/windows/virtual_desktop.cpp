#include "tests/end_to_end/virtual_desktop.h"

#include "tests/end_to_end/windows/input_script.h"
#include "tests/end_to_end/windows/windows_of.h"

#include <QTest>

#include <tlhelp32.h>

namespace twenty48::testing {

struct VirtualDesktop::Server {
    /// The one that was last given the keyboard.
    HWND window = nullptr;
};

VirtualDesktop::VirtualDesktop() : m_server(std::make_unique<Server>())
{
    SetProcessDPIAware();
}

VirtualDesktop::~VirtualDesktop() = default;

void VirtualDesktop::start(QProcess& process, const QString& program, const QStringList& arguments) const
{
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    environment.insert("QT_QPA_PLATFORM", "windows");
    environment.insert("QT_ENABLE_HIGHDPI_SCALING", "0");
    process.setProcessEnvironment(environment);
    process.setProcessChannelMode(QProcess::ForwardedErrorChannel);
    process.start(program, arguments);
    process.waitForStarted();
}

bool VirtualDesktop::focusWindowOf(const QProcess& process) const
{
    constexpr int patience = 60'000;
    HWND& window = m_server->window;
    if (!QTest::qWaitFor([&] { return (window = shownWindowOf(process)) != nullptr; }, patience))
        return false;
    POINT inside{};
    RECT frame{};
    ClientToScreen(window, &inside);
    GetWindowRect(window, &frame);
    SetWindowPos(window, HWND_TOP, frame.left - inside.x, frame.top - inside.y, 0, 0, SWP_NOSIZE);
    const auto hasKeyboard = [&] {
        SetForegroundWindow(window);
        GUITHREADINFO input{};
        input.cbSize = sizeof input;
        return GetGUIThreadInfo(0, &input) && input.hwndFocus == window;
    };
    // Under Wine, a modifier that is held just after a change of focus can be lost.
    const auto isIdle = [&] {
        QTest::qWait(200);
        return SendMessageTimeoutW(window, WM_NULL, 0, 0, SMTO_NORMAL, patience, nullptr) != 0;
    };
    return QTest::qWaitFor(hasKeyboard, patience) && isIdle() && isIdle();
}

bool VirtualDesktop::send(const QStringList& command) const
{
    // The keys must never go to some other program of whoever runs the tests.
    return GetForegroundWindow() == m_server->window && sendAsInput(command);
}

bool VirtualDesktop::setLayout(const QString& layout) const
{
    constexpr UINT placeOfZ = 0x2c;
    return layout == "us" && MapVirtualKeyW(placeOfZ, MAPVK_VSC_TO_VK) == 'Z';
}

QImage VirtualDesktop::screen() const
{
    constexpr int side = 800;
    HDC desktop = GetDC(nullptr);
    HDC memory = CreateCompatibleDC(desktop);
    HBITMAP bitmap = CreateCompatibleBitmap(desktop, side, side);
    HGDIOBJ before = SelectObject(memory, bitmap);
    BitBlt(memory, 0, 0, side, side, desktop, 0, 0, SRCCOPY);
    SelectObject(memory, before);
    QImage image = QImage::fromHBITMAP(bitmap).convertToFormat(QImage::Format_RGB32);
    DeleteObject(bitmap);
    DeleteDC(memory);
    ReleaseDC(nullptr, desktop);
    return image;
}

void VirtualDesktop::logOut(QProcess& process)
{
    for (const UINT message : {WM_QUERYENDSESSION, WM_ENDSESSION}) {
        for (HWND window : windowsOf(process))
            SendMessageW(window, message, message == WM_ENDSESSION, ENDSESSION_LOGOFF);
    }
    // Windows gives a process no more time once its windows have answered. One that has ended keeps its status.
    HANDLE handle = OpenProcess(PROCESS_TERMINATE, FALSE, static_cast<DWORD>(process.processId()));
    TerminateProcess(handle, 1);
    CloseHandle(handle);
}

void VirtualDesktop::freeze(const QProcess& process)
{
    HANDLE threads = CreateToolhelp32Snapshot(TH32CS_SNAPTHREAD, 0);
    THREADENTRY32 entry{};
    entry.dwSize = sizeof entry;
    for (BOOL found = Thread32First(threads, &entry); found; found = Thread32Next(threads, &entry)) {
        if (entry.th32OwnerProcessID != process.processId())
            continue;
        HANDLE thread = OpenThread(THREAD_SUSPEND_RESUME, FALSE, entry.th32ThreadID);
        SuspendThread(thread);
        CloseHandle(thread);
    }
    CloseHandle(threads);
}

} // namespace twenty48::testing
