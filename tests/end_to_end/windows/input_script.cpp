#include "tests/end_to_end/windows/input_script.h"

#include <QDeadlineTimer>
#include <QMap>

#include <windows.h>

namespace twenty48::testing {
namespace {

/// A key by its name, its letter, or X11's number for its place. Zero if there is none.
WORD virtualKeyOf(const QString& name)
{
    static const QMap<QString, WORD> named{
        {"Left", VK_LEFT},     {"Right", VK_RIGHT}, {"Up", VK_UP},       {"Down", VK_DOWN},    {"Delete", VK_DELETE},
        {"Escape", VK_ESCAPE}, {"Tab", VK_TAB},     {"space", VK_SPACE}, {"ctrl", VK_CONTROL}, {"shift", VK_SHIFT}};
    constexpr int x11Offset = 8;
    if (name.size() == 1)
        return name.toUpper().front().unicode();
    if (const int code = name.toInt(); code > x11Offset)
        return static_cast<WORD>(MapVirtualKeyW(code - x11Offset, MAPVK_VSC_TO_VK));
    return named.value(name);
}

bool sendKey(const QString& name, bool down)
{
    INPUT input{};
    input.type = INPUT_KEYBOARD;
    input.ki.wVk = virtualKeyOf(name);
    input.ki.wScan = static_cast<WORD>(MapVirtualKeyW(input.ki.wVk, MAPVK_VK_TO_VSC));
    // Or it would be the keypad's key of that name.
    const bool isExtended = input.ki.wVk >= VK_LEFT && input.ki.wVk <= VK_DELETE;
    input.ki.dwFlags = (down ? 0 : KEYEVENTF_KEYUP) | (isExtended ? KEYEVENTF_EXTENDEDKEY : 0);
    return input.ki.wVk != 0 && SendInput(1, &input, sizeof input) == 1;
}

bool sendChord(const QString& chord)
{
    const QStringList keys = chord.split('+');
    return std::all_of(keys.begin(), keys.end(), [](const QString& key) { return sendKey(key, true); }) &&
           std::all_of(keys.rbegin(), keys.rend(), [](const QString& key) { return sendKey(key, false); });
}

bool sendPointer(DWORD flags, int wheel = 0)
{
    INPUT input{};
    input.type = INPUT_MOUSE;
    input.mi.dwFlags = flags;
    input.mi.mouseData = static_cast<DWORD>(wheel);
    return SendInput(1, &input, sizeof input) == 1;
}

/// A real keyboard repeats the key that is held, but sent input does not.
void waitHolding(double seconds, const QString& held)
{
    constexpr DWORD repeatDelayMs = 250;
    constexpr DWORD repeatPeriodMs = 30;
    const QDeadlineTimer end(qRound(seconds * 1000));
    for (Sleep(repeatDelayMs); !end.hasExpired(); Sleep(repeatPeriodMs)) {
        if (!held.isEmpty())
            sendKey(held, true);
    }
}

} // namespace

bool sendAsInput(QStringList command)
{
    QString verb;
    QString held;
    int delayMs = 12;
    int repeats = 1;
    bool isSent = true;
    while (isSent && !command.isEmpty()) {
        const QString word = command.takeFirst();
        if (QStringList{"key", "keydown", "keyup", "sleep", "mousemove", "mousedown", "mouseup", "click"}.contains(
                word)) {
            verb = word;
            continue;
        }
        if (word == "--delay" || word == "--repeat") {
            (word == "--delay" ? delayMs : repeats) = command.takeFirst().toInt();
        } else if (verb == "key") {
            isSent = sendChord(word);
        } else if (verb == "keydown" || verb == "keyup") {
            isSent = sendKey(word, verb == "keydown");
            held = verb == "keydown" ? word : QString();
        } else if (verb == "sleep") {
            waitHolding(word.toDouble(), held);
        } else if (verb == "mousemove") {
            isSent = SetCursorPos(word.toInt(), command.takeFirst().toInt()) && sendPointer(MOUSEEVENTF_MOVE);
        } else if (verb == "click") {
            // X11's buttons 4 and 5 are the wheel.
            for (int notch = std::exchange(repeats, 1); notch > 0; --notch)
                isSent = isSent && sendPointer(MOUSEEVENTF_WHEEL, word == "4" ? WHEEL_DELTA : -WHEEL_DELTA);
        } else {
            isSent = word == "1" && sendPointer(verb == "mousedown" ? MOUSEEVENTF_LEFTDOWN : MOUSEEVENTF_LEFTUP);
        }
        Sleep(delayMs);
    }
    return isSent;
}

} // namespace twenty48::testing
