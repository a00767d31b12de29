#include "app/platform/interrupt.h"

#include <atomic>

#include <windows.h>

namespace twenty48::app::platform {
namespace {

std::atomic<bool> interrupted = false;

/// Runs on a thread of its own. What it does not take ends the program.
BOOL WINAPI noteInterrupt(DWORD event)
{
    return (event == CTRL_C_EVENT || event == CTRL_BREAK_EVENT) && !interrupted.exchange(true);
}

} // namespace

void catchInterrupt()
{
    SetConsoleCtrlHandler(noteInterrupt, TRUE);
}

bool wasInterrupted()
{
    return interrupted;
}

} // namespace twenty48::app::platform
