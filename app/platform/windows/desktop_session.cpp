#include "app/platform/desktop_session.h"

#include <QAbstractNativeEventFilter>
#include <QCoreApplication>

#include <utility>

#include <windows.h>

namespace twenty48::app::platform {
namespace {

class SessionEndFilter : public QObject, public QAbstractNativeEventFilter {
public:
    SessionEndFilter(QCoreApplication& application, std::function<int()> finish)
        : QObject(&application), m_finish(std::move(finish))
    {
        application.installNativeEventFilter(this);
        connect(&application, &QCoreApplication::aboutToQuit, this, [this] { m_finish = nullptr; });
    }

    bool nativeEventFilter(const QByteArray& /*type*/, void* message, qintptr* /*result*/) override
    {
        const MSG& sent = *static_cast<const MSG*>(message);
        if (sent.message == WM_ENDSESSION && sent.wParam != FALSE && m_finish) {
            // Windows may end the process as soon as this returns, and what it would return to is gone.
            const int status = std::exchange(m_finish, nullptr)();
            TerminateProcess(GetCurrentProcess(), static_cast<UINT>(status));
        }
        return false;
    }

private:
    std::function<int()> m_finish;
};

} // namespace

// Windows gives the permission to a process, and has no token for it.
QByteArray activationToken()
{
    return {};
}

void adoptActivationToken(const QByteArray& /*token*/) {}

void allowFocusHandOver()
{
    AllowSetForegroundWindow(ASFW_ANY);
}

void finishLaunch(const QByteArray& /*token*/) {}

// A program with windows gets no signals here: it is asked to close them.
void exitOnQuitSignals(QCoreApplication& /*application*/) {}

void finishAtSessionEnd(QCoreApplication& application, const std::function<int()>& finish)
{
    new SessionEndFilter(application, finish);
}

} // namespace twenty48::app::platform
