// Measures how a 2048 window feels, from outside: real key events in, screen pixels out.
// Usage: feel_probe [OPTION...] COMMAND [ARG...]   Prints one JSON object. `feel` gives it a display, and lists the
// options.
#include "camera.h"

#include <X11/Xatom.h>
#include <X11/Xlib.h>
#include <X11/extensions/XTest.h>
#include <X11/keysym.h>
#include <fcntl.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <csignal>
#include <cstdio>
#include <cstdlib>
#include <filesystem>
#include <fstream>
#include <random>
#include <stdexcept>
#include <string>
#include <vector>

namespace fs = std::filesystem;

namespace {

constexpr int moveCount = 32;
constexpr int burstKeys = 40;
constexpr double settledMs = 250;
constexpr std::array<KeySym, 4> arrowKeys{XK_Left, XK_Down, XK_Right, XK_Up};

struct Options {
    bool maximised = false;
    bool launchOnly = false;
    bool middleOnly = false;
    const char* shot = nullptr;
    char** command = nullptr;
};

Options optionsFrom(char** arguments)
{
    Options options;
    for (; *arguments && !options.command; ++arguments) {
        const std::string argument = *arguments;
        if (argument == "--maximised")
            options.maximised = true;
        else if (argument == "--launch-only")
            options.launchOnly = true;
        else if (argument == "--middle")
            options.middleOnly = true;
        else if (argument == "--shot" && arguments[1])
            options.shot = *++arguments;
        else
            options.command = arguments;
    }
    return options;
}

double percentile(std::vector<double> values, double p)
{
    if (values.empty())
        return -1;
    std::sort(values.begin(), values.end());
    return values[std::lround(p * double(values.size() - 1))];
}

struct Usage {
    double cpuMs = 0, wakeups = 0, pssMb = 0;
};

double field(const fs::path& file, const std::string& key)
{
    std::ifstream in(file);
    for (std::string line; std::getline(in, line);)
        if (line.starts_with(key))
            return std::stod(line.substr(key.size()));
    return 0;
}

// Sums over every process and thread of the program's own POSIX session.
Usage usageOf(pid_t leader)
{
    Usage usage;
    std::error_code gone;
    for (const auto& process : fs::directory_iterator("/proc")) {
        const pid_t pid = std::atoi(process.path().filename().c_str());
        if (pid <= 0 || getsid(pid) != leader)
            continue;
        usage.pssMb += field(process.path() / "smaps_rollup", "Pss:") / 1024;
        for (const auto& task : fs::directory_iterator(process.path() / "task", gone)) {
            double ns = 0;
            std::ifstream(task.path() / "schedstat") >> ns;
            usage.cpuMs += ns / 1e6;
            usage.wakeups += field(task.path() / "status", "voluntary_ctxt_switches:");
        }
    }
    return usage;
}

Window firstClient(Display* display)
{
    Atom type;
    int format;
    unsigned long count = 0, rest;
    unsigned char* data = nullptr;
    XGetWindowProperty(display, DefaultRootWindow(display), XInternAtom(display, "_NET_CLIENT_LIST", False), 0, 1,
                       False, XA_WINDOW, &type, &format, &count, &rest, &data);
    const Window window = count ? *reinterpret_cast<Window*>(data) : 0;
    XFree(data);
    return window;
}

void maximise(Display* display, Window window)
{
    const auto atom = [&](const char* name) { return XInternAtom(display, name, False); };
    XEvent event{};
    event.xclient.type = ClientMessage;
    event.xclient.window = window;
    event.xclient.message_type = atom("_NET_WM_STATE");
    event.xclient.format = 32;
    event.xclient.data.l[0] = 1; // Add these states.
    event.xclient.data.l[1] = long(atom("_NET_WM_STATE_MAXIMIZED_HORZ"));
    event.xclient.data.l[2] = long(atom("_NET_WM_STATE_MAXIMIZED_VERT"));
    XSendEvent(display, DefaultRootWindow(display), False, SubstructureRedirectMask | SubstructureNotifyMask, &event);
    XFlush(display);
}

double press(Display* display, KeySym key)
{
    const double sent = nowMs();
    XTestFakeKeyEvent(display, XKeysymToKeycode(display, key), True, 0);
    XTestFakeKeyEvent(display, XKeysymToKeycode(display, key), False, 0);
    XFlush(display);
    return sent;
}

pid_t launch(char** command)
{
    const pid_t pid = fork();
    if (pid != 0)
        return pid;
    setsid();
    const int null = open("/dev/null", O_WRONLY);
    dup2(null, 1);
    dup2(null, 2);
    execvp(command[0], command);
    _exit(127);
}

void measure(Display* display, pid_t pid, double launched, const Options& options)
{
    const double deadline = launched + 20'000;
    Window window = 0;
    while (!(window = firstClient(display)) && nowMs() < deadline)
        usleep(1000);
    if (!window)
        throw std::runtime_error("no window appeared");
    for (Camera first(display, window); !first.showsBoard() && nowMs() < deadline;)
        usleep(2000);
    const double startMs = nowMs() - launched;
    if (options.launchOnly) {
        std::printf("{\"start_ms\": %.0f}\n", startMs);
        return;
    }
    if (options.maximised)
        maximise(display, window);
    sleep(2);

    Camera camera(display, window, options.middleOnly);
    std::vector<double> latency, gaps, settle;
    std::mt19937 random(1);
    const Usage beforeMoves = usageOf(pid);
    for (int i = 0; i < moveCount; ++i) {
        usleep(static_cast<useconds_t>(random() % 17'000)); // do not lock step with the program's frame clock
        const double sent = press(display, arrowKeys[i % 4]);
        const auto frames = camera.watch(sent + 2000, settledMs);
        if (frames.size() < 3)
            continue; // a blocked move, or no animation
        latency.push_back(frames.front() - sent);
        settle.push_back(frames.back() - sent);
        for (size_t f = 1; f < frames.size(); ++f)
            gaps.push_back(frames[f] - frames[f - 1]);
    }
    const double cpuMs = usageOf(pid).cpuMs - beforeMoves.cpuMs;
    if (options.shot)
        camera.save(options.shot);
    if (latency.size() < moveCount / 2)
        throw std::runtime_error("only " + std::to_string(latency.size()) + " moves were animated");

    double sent = 0;
    for (int i = 0; i < burstKeys; ++i) {
        sent = press(display, arrowKeys[i % 4]);
        camera.watch(sent + 30, 1000);
    }
    const auto tail = camera.watch(sent + 10'000, settledMs);

    sleep(2);
    const Usage beforeIdle = usageOf(pid);
    sleep(3);
    const Usage idle = usageOf(pid);
    std::printf("{\"window\": \"%dx%d\", \"start_ms\": %.0f, \"key_to_pixel_ms\": %.2f, \"key_to_pixel_p90_ms\": %.1f, "
                "\"frame_gap_ms\": %.1f, \"frame_gap_p95_ms\": %.1f, \"settle_ms\": %.0f, \"burst_tail_ms\": %.0f, "
                "\"cpu_ms_per_move\": %.1f, \"idle_wakeups_per_s\": %.1f, \"pss_mb\": %.0f}\n",
                camera.width(), camera.height(), startMs, percentile(latency, .5), percentile(latency, .9),
                percentile(gaps, .5), percentile(gaps, .95), percentile(settle, .5),
                tail.empty() ? 0 : tail.back() - sent, cpuMs / double(latency.size()),
                std::max(0.0, idle.wakeups - beforeIdle.wakeups) / 3, idle.pssMb);
}

} // namespace

int main(int /*argc*/, char** argv)
{
    const Options options = optionsFrom(argv + 1);
    Display* display = XOpenDisplay(nullptr);
    if (!options.command || !display) {
        std::fputs("usage: feel_probe [--maximised] [--middle] [--launch-only] [--shot FILE.ppm] COMMAND... (needs an "
                   "X display)\n",
                   stderr);
        return 2;
    }
    XSetErrorHandler([](Display*, XErrorEvent*) { return 0; });
    const double launched = nowMs();
    const pid_t pid = launch(options.command);
    int status = 0;
    try {
        measure(display, pid, launched, options);
    } catch (const std::exception& error) {
        std::fprintf(stderr, "feel_probe: %s\n", error.what());
        status = 1;
    }
    kill(-pid, SIGKILL);
    waitpid(pid, nullptr, 0);
    return status;
}
