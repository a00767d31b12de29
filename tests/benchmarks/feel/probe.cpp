// Measures how a 2048 window feels, from outside: real key events in, screen pixels out.
// Usage: feel_probe [--shot FILE.ppm] COMMAND [ARG...]   Prints one JSON object. `feel` gives it a display.
#include <X11/Xatom.h>
#include <X11/Xlib.h>
#include <X11/Xutil.h>
#include <X11/extensions/XShm.h>
#include <X11/extensions/XTest.h>
#include <X11/extensions/Xdamage.h>
#include <X11/keysym.h>
#include <fcntl.h>
#include <poll.h>
#include <sys/shm.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <chrono>
#include <cmath>
#include <csignal>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <filesystem>
#include <fstream>
#include <random>
#include <set>
#include <stdexcept>
#include <string>
#include <vector>

namespace fs = std::filesystem;

namespace {

constexpr int moveCount = 32;
constexpr int burstKeys = 40;
constexpr int framePixels = 400; // fewer changed pixels than this is a label, not a moving tile
constexpr double settledMs = 250;
constexpr std::array<KeySym, 4> arrowKeys{XK_Left, XK_Down, XK_Right, XK_Up};

double nowMs()
{
    using namespace std::chrono;
    return duration<double, std::milli>(steady_clock::now().time_since_epoch()).count();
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

// The lower three quarters of a window: the board, without the score header.
class Camera {
public:
    Camera(Display* display, Window window) : m_display(display)
    {
        XWindowAttributes a;
        Window child;
        XGetWindowAttributes(display, window, &a);
        XTranslateCoordinates(display, window, a.root, 0, 0, &m_x, &m_y, &child);
        width = a.width;
        height = a.height;
        m_image = XShmCreateImage(display, DefaultVisual(display, 0), 24, ZPixmap, nullptr, &m_shm, width, height);
        m_shm.shmid = shmget(IPC_PRIVATE, size_t(m_image->bytes_per_line) * height, IPC_CREAT | 0600);
        m_shm.shmaddr = m_image->data = static_cast<char*>(shmat(m_shm.shmid, nullptr, 0));
        XShmAttach(display, &m_shm);
        XSync(display, False);
        shmctl(m_shm.shmid, IPC_RMID, nullptr);
        int errorBase;
        XDamageQueryExtension(display, &m_eventBase, &errorBase);
        m_damage = XDamageCreate(display, window, XDamageReportNonEmpty);
        m_last.resize(size_t(width) * height);
    }

    bool newFrame()
    {
        XShmGetImage(m_display, DefaultRootWindow(m_display), m_image, m_x, m_y, AllPlanes);
        const auto* now = reinterpret_cast<const unsigned*>(m_image->data);
        int changed = 0;
        for (size_t i = m_last.size() / 4; i < m_last.size(); ++i)
            changed += ((now[i] ^ m_last[i]) & 0xffffff) != 0;
        if (changed < framePixels)
            return false;
        std::memcpy(m_last.data(), now, m_last.size() * sizeof(unsigned));
        return true;
    }

    bool showsBoard()
    {
        newFrame();
        std::set<unsigned> colours;
        for (size_t i = m_last.size() / 4; i < m_last.size() && colours.size() <= 24; ++i)
            colours.insert(m_last[i]);
        return colours.size() > 24;
    }

    // Times of the frames seen until `until`, or until the picture has been still for `quietMs`.
    std::vector<double> watch(double until, double quietMs)
    {
        std::vector<double> frames;
        for (double still = nowMs(); nowMs() < std::min(until, still + quietMs);) {
            pollfd fd{ConnectionNumber(m_display), POLLIN, 0};
            if (!XPending(m_display))
                poll(&fd, 1, 1);
            bool damaged = false;
            for (XEvent event; XPending(m_display); damaged |= event.type == m_eventBase + XDamageNotify)
                XNextEvent(m_display, &event);
            if (!damaged)
                continue;
            const double seen = nowMs();
            XDamageSubtract(m_display, m_damage, None, None);
            if (!newFrame())
                continue;
            // One frame can reach the server in several pieces.
            if (frames.empty() || seen - frames.back() > 2.5)
                frames.push_back(seen);
            still = seen;
        }
        return frames;
    }

    void save(const char* path) const
    {
        std::ofstream out(path, std::ios::binary);
        out << "P6\n" << width << ' ' << height << "\n255\n";
        for (unsigned pixel : m_last)
            out.put(char(pixel >> 16)).put(char(pixel >> 8)).put(char(pixel));
    }

    int width = 0, height = 0;

private:
    Display* m_display;
    XImage* m_image;
    XShmSegmentInfo m_shm{};
    Damage m_damage;
    int m_x = 0, m_y = 0, m_eventBase = 0;
    std::vector<unsigned> m_last;
};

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

void measure(Display* display, pid_t pid, double launched, const char* shot)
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
    sleep(2);

    Camera camera(display, window);
    camera.newFrame();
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
    if (shot)
        camera.save(shot);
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
    std::printf("{\"window\": \"%dx%d\", \"start_ms\": %.0f, \"key_to_pixel_ms\": %.1f, \"key_to_pixel_p90_ms\": %.1f, "
                "\"frame_gap_ms\": %.1f, \"frame_gap_p95_ms\": %.1f, \"settle_ms\": %.0f, \"burst_tail_ms\": %.0f, "
                "\"cpu_ms_per_move\": %.1f, \"idle_wakeups_per_s\": %.1f, \"pss_mb\": %.0f}\n",
                camera.width, camera.height, startMs, percentile(latency, .5), percentile(latency, .9),
                percentile(gaps, .5), percentile(gaps, .95), percentile(settle, .5),
                tail.empty() ? 0 : tail.back() - sent, cpuMs / double(latency.size()),
                std::max(0.0, idle.wakeups - beforeIdle.wakeups) / 3, idle.pssMb);
}

} // namespace

int main(int argc, char** argv)
{
    const char* shot = argc > 3 && std::strcmp(argv[1], "--shot") == 0 ? argv[2] : nullptr;
    Display* display = XOpenDisplay(nullptr);
    if (argc < 2 || !display) {
        std::fputs("usage: feel_probe [--shot FILE.ppm] COMMAND... (needs an X display)\n", stderr);
        return 2;
    }
    XSetErrorHandler([](Display*, XErrorEvent*) { return 0; });
    const double launched = nowMs();
    const pid_t pid = launch(argv + (shot ? 3 : 1));
    int status = 0;
    try {
        measure(display, pid, launched, shot);
    } catch (const std::exception& error) {
        std::fprintf(stderr, "feel_probe: %s\n", error.what());
        status = 1;
    }
    kill(-pid, SIGKILL);
    waitpid(pid, nullptr, 0);
    return status;
}
