#pragma once

#include <X11/Xlib.h>
#include <X11/extensions/XShm.h>
#include <X11/extensions/Xdamage.h>

#include <vector>

double nowMs();

/// Watches the lower three quarters of a window: the board, without the score header.
class Camera {
public:
    /// With `middleOnly` it leaves out the last quarter too, where a rival moves.
    Camera(Display* display, Window window, bool middleOnly = false);
    ~Camera();
    Camera(const Camera&) = delete;
    Camera& operator=(const Camera&) = delete;

    bool showsBoard();
    /// Times of the frames seen until `until`, or until the picture has been still for `quietMs`.
    std::vector<double> watch(double until, double quietMs);
    /// The whole window, as a PPM file.
    void save(const char* path);

    int width() const { return m_width; }
    int height() const { return m_height; }

private:
    /// Some rows of the window. Only the columns that were painted since the last frame need reading, and reading all
    /// of a large window would take longer than a frame.
    struct Strip {
        int top, rows, left, right;
    };

    void noteDamage();
    void noteWholeWindow();
    bool newFrame();
    /// Its pixels, row after row. They stay until the strip is read again.
    const unsigned* read(const Strip& strip);
    unsigned* bufferOf(const Strip& strip) const;

    Display* m_display;
    XImage* m_image;
    XShmSegmentInfo m_shm{};
    Damage m_damage;
    XserverRegion m_damaged;
    int m_x = 0, m_y = 0, m_width = 0, m_height = 0, m_eventBase = 0;
    std::vector<Strip> m_strips;
    std::vector<unsigned> m_last;
};
