#include "app/platform/quit_signals.h"

#include <QCoreApplication>
#include <QSocketNotifier>

#include <array>
#include <csignal>

#include <unistd.h>

namespace twenty48::app::platform {

void exitOnQuitSignals(QCoreApplication& application)
{
    // A handler may do next to nothing, so it only wakes the event loop.
    static std::array<int, 2> pipeEnds{};
    if (pipe(pipeEnds.data()) != 0)
        return;
    auto* notifier = new QSocketNotifier(pipeEnds[0], QSocketNotifier::Read, &application);
    QObject::connect(notifier, &QSocketNotifier::activated, &application, [] { QCoreApplication::exit(); });

    struct sigaction action{};
    action.sa_handler = [](int) { [[maybe_unused]] const auto written = write(pipeEnds[1], "", 1); };
    action.sa_flags = static_cast<int>(SA_RESTART | SA_RESETHAND);
    for (const int number : {SIGTERM, SIGINT, SIGHUP})
        sigaction(number, &action, nullptr);
    // Past a file size limit, a write should fail like any other and not end the game.
    std::signal(SIGXFSZ, SIG_IGN);
}

// A session ends with one of those signals.
void finishAtSessionEnd(QCoreApplication& /*application*/, const std::function<int()>& /*finish*/) {}

} // namespace twenty48::app::platform
