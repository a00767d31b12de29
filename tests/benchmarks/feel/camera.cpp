#include "camera.h"

#include <X11/Xutil.h>
#include <poll.h>
#include <sys/shm.h>

#include <algorithm>
#include <chrono>
#include <fstream>
#include <set>
#include <span>

double nowMs()
{
    using namespace std::chrono;
    return duration<double, std::milli>(steady_clock::now().time_since_epoch()).count();
}

Camera::Camera(Display* display, Window window, bool middleOnly) : m_display(display)
{
    XWindowAttributes a;
    Window child;
    XGetWindowAttributes(display, window, &a);
    XTranslateCoordinates(display, window, a.root, 0, 0, &m_x, &m_y, &child);
    m_width = a.width;
    m_height = a.height;
    m_image = XShmCreateImage(display, DefaultVisual(display, 0), 24, ZPixmap, nullptr, &m_shm, m_width, m_height);
    m_shm.shmid = shmget(IPC_PRIVATE, size_t(m_image->bytes_per_line) * m_height, IPC_CREAT | 0600);
    m_shm.shmaddr = static_cast<char*>(shmat(m_shm.shmid, nullptr, 0));
    XShmAttach(display, &m_shm);
    XSync(display, False);
    shmctl(m_shm.shmid, IPC_RMID, nullptr);
    int errorBase;
    XDamageQueryExtension(display, &m_eventBase, &errorBase);
    m_damage = XDamageCreate(display, window, XDamageReportNonEmpty);
    m_damaged = XFixesCreateRegion(display, nullptr, 0);

    constexpr int stripCount = 12;
    const int rows = std::max(192, m_height / stripCount);
    const int bottom = middleOnly ? m_height * 3 / 4 : m_height;
    for (int top = m_height / 4; top < bottom; top += rows)
        m_strips.push_back({top, std::min(rows, bottom - top), 0, m_width});
    m_last.resize(size_t(m_width) * m_height);
    newFrame();
}

Camera::~Camera()
{
    XDamageDestroy(m_display, m_damage);
    XFixesDestroyRegion(m_display, m_damaged);
    XShmDetach(m_display, &m_shm);
    XDestroyImage(m_image);
    shmdt(m_shm.shmaddr);
}

void Camera::noteDamage()
{
    XDamageSubtract(m_display, m_damage, None, m_damaged);
    int count = 0;
    XRectangle* rects = XFixesFetchRegion(m_display, m_damaged, &count);
    for (const XRectangle& rect : std::span(rects, count)) {
        for (Strip& strip : m_strips) {
            if (rect.y < strip.top + strip.rows && rect.y + rect.height > strip.top) {
                strip.left = std::clamp<int>(rect.x, 0, strip.left);
                strip.right = std::clamp(rect.x + rect.width, strip.right, m_width);
            }
        }
    }
    XFree(rects);
}

void Camera::noteWholeWindow()
{
    for (Strip& strip : m_strips)
        strip = {strip.top, strip.rows, 0, m_width};
}

unsigned* Camera::bufferOf(const Strip& strip) const
{
    return reinterpret_cast<unsigned*>(m_shm.shmaddr) + size_t(strip.top) * m_width;
}

const unsigned* Camera::read(const Strip& strip)
{
    m_image->data = reinterpret_cast<char*>(bufferOf(strip));
    m_image->width = strip.right - strip.left;
    m_image->height = strip.rows;
    XShmGetImage(m_display, DefaultRootWindow(m_display), m_image, m_x + strip.left, m_y + strip.top, AllPlanes);
    return bufferOf(strip);
}

bool Camera::newFrame()
{
    constexpr int framePixels = 400; // Fewer changed pixels than this is a label, not a moving tile.
    const auto lastRow = [&](const Strip& strip, int row) {
        return m_last.data() + size_t(strip.top + row) * m_width + strip.left;
    };
    int changed = 0;
    for (const Strip& strip : m_strips) {
        const int columns = strip.right - strip.left;
        if (columns <= 0)
            continue;
        const unsigned* now = read(strip);
        for (int row = 0; row < strip.rows && changed < framePixels; ++row, now += columns) {
            const unsigned* last = lastRow(strip, row);
            for (int column = 0; column < columns; ++column)
                changed += ((now[column] ^ last[column]) & 0xffffff) != 0;
        }
    }
    if (changed < framePixels)
        return false;
    for (Strip& strip : m_strips) {
        const std::ptrdiff_t columns = strip.right - strip.left;
        for (int row = 0; columns > 0 && row < strip.rows; ++row)
            std::copy_n(bufferOf(strip) + row * columns, columns, lastRow(strip, row));
        strip = {strip.top, strip.rows, m_width, 0};
    }
    return true;
}

bool Camera::showsBoard()
{
    noteWholeWindow();
    newFrame();
    std::set<unsigned> colours;
    for (size_t i = m_last.size() / 4; i < m_last.size() && colours.size() <= 24; ++i)
        colours.insert(m_last[i]);
    return colours.size() > 24;
}

std::vector<double> Camera::watch(double until, double quietMs)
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
        noteDamage();
        if (!newFrame())
            continue;
        // One frame can reach the server in several pieces.
        if (frames.empty() || seen - frames.back() > 2.5)
            frames.push_back(seen);
        still = seen;
    }
    return frames;
}

void Camera::save(const char* path)
{
    std::ofstream out(path, std::ios::binary);
    out << "P6\n" << m_width << ' ' << m_height << "\n255\n";
    for (const unsigned pixel : std::span(read({0, m_height, 0, m_width}), m_last.size()))
        out.put(char(pixel >> 16)).put(char(pixel >> 8)).put(char(pixel));
}
