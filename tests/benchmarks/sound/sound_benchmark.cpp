// Plays the whole program offscreen with sound on, and records what reaches a PulseAudio null sink.
// Usage: sound_benchmark SOCKET   `sound`, beside this file, starts the server.
#include "app/desktop/desktop_game.h"
#include "tests/support/suite.h"

#include <QApplication>
#include <QTemporaryDir>
#include <QTest>

#include <cstdio>
#include <mutex>

using namespace twenty48;
using namespace std::chrono_literals;

namespace {

using Clock = std::chrono::steady_clock;

double millisecondsOf(Clock::duration time)
{
    return std::chrono::duration<double, std::milli>(time).count();
}

/// Notes when sound arrives on a thread of its own, so that painting does not add to the times.
class Recorder {
public:
    struct Heard {
        std::optional<Clock::time_point> first;
        Clock::time_point last;
        float peak = 0;
    };

    /// Since the last call.
    Heard take()
    {
        const std::scoped_lock lock(m_mutex);
        return std::exchange(m_heard, {});
    }

    /// For as long as it lasts.
    std::jthread record()
    {
        return std::jthread([this](const std::stop_token& stop) {
            FILE* pipe = popen("parec -d null.monitor --format=float32ne --channels=1 --rate=48000 "
                               "--latency-msec=2 2>/dev/null",
                               "r");
            std::array<float, 48> block{};
            while (pipe && !stop.stop_requested() && std::fread(block.data(), sizeof block, 1, pipe) == 1)
                note(block);
            if (pipe)
                pclose(pipe);
        });
    }

private:
    void note(std::span<const float> block)
    {
        const auto [least, most] = std::ranges::minmax(block);
        const float peak = std::max(-least, most);
        if (peak < 0.002F)
            return;
        const std::scoped_lock lock(m_mutex);
        m_heard = {m_heard.first.value_or(Clock::now()), Clock::now(), std::max(m_heard.peak, peak)};
    }

    std::mutex m_mutex;
    Heard m_heard;
};

/// `QTest::qWait` would wake up a hundred times a second.
void idle(std::chrono::milliseconds time)
{
    QEventLoop loop;
    QTimer::singleShot(time, Qt::PreciseTimer, &loop, &QEventLoop::quit);
    loop.exec();
}

qint64 fieldOf(const QString& path, const QByteArray& name)
{
    const QByteArray text = testing::readFile(path);
    return text.mid(text.indexOf('\n' + name) + name.size() + 1).simplified().split(' ').first().toLongLong();
}

void printResting(const char* state)
{
    const QDir tasks("/proc/self/task");
    const auto wakeUps = [&] {
        qint64 count = 0;
        for (const QString& task : tasks.entryList(QDir::Dirs | QDir::NoDotAndDotDot))
            count += fieldOf(tasks.filePath(task + "/status"), "voluntary_ctxt_switches:");
        return count;
    };
    const qint64 before = wakeUps();
    idle(3s);
    const bool loaded = testing::readFile("/proc/self/maps").contains("libSDL2");
    std::printf("%s: SDL %s, %.1f MB (PSS), %lld threads, %lld wake-ups in 3 s (one ends the wait)\n", state,
                loaded ? "loaded" : "not loaded",
                static_cast<double>(fieldOf("/proc/self/smaps_rollup", "Pss:")) / 1024,
                fieldOf("/proc/self/status", "Threads:"), wakeUps() - before);
}

class Listener {
public:
    explicit Listener(app::DesktopGame& game) : m_game(game) {}

    /// False if a key made no sound.
    bool timeKeys(const char* name, int keys, std::chrono::milliseconds pause)
    {
        std::vector<double> delays;
        std::vector<double> handling;
        for (int key = 0; key < keys; ++key) {
            idle(pause + key % 7 * 1ms); // Out of step with the buffers.
            m_recorder.take();
            const Clock::time_point pressed = pressKey();
            handling.push_back(millisecondsOf(Clock::now() - pressed));
            idle(400ms);
            const Recorder::Heard heard = m_recorder.take();
            if (!heard.first) {
                std::printf("%s: nothing was heard\n", name);
                return false;
            }
            delays.push_back(millisecondsOf(*heard.first - pressed));
        }
        std::ranges::sort(delays);
        std::ranges::sort(handling);
        std::printf("%s (%d keys): key to sound %.1f ms, at worst %.1f; the key is handled in %.2f ms\n", name, keys,
                    delays[delays.size() / 2], delays.back(), handling[handling.size() / 2]);
        return true;
    }

    void timeBurst()
    {
        constexpr int keys = 100;
        m_recorder.take();
        Clock::time_point pressed;
        for (int key = 0; key < keys; ++key) {
            pressed = pressKey();
            idle(10ms);
        }
        idle(1500ms);
        const Recorder::Heard heard = m_recorder.take();
        std::printf("%d keys, 10 ms apart, at full volume: peak %.2f of full scale, silent %.0f ms after the last\n",
                    keys, heard.peak, millisecondsOf(heard.last - pressed));
    }

private:
    Clock::time_point pressKey()
    {
        constexpr std::array arrows{Qt::Key_Left, Qt::Key_Down, Qt::Key_Right, Qt::Key_Up};
        const Clock::time_point pressed = Clock::now();
        QTest::keyClick(m_game.window().windowHandle(), arrows[m_keys++ % arrows.size()]);
        return pressed;
    }

    app::DesktopGame& m_game;
    std::size_t m_keys = 0;
    Recorder m_recorder;
    std::jthread m_recording = m_recorder.record();
};

} // namespace

int main(int argc, char** argv)
{
    if (argc != 2) {
        std::fputs("Usage: sound_benchmark SOCKET\n", stderr);
        return 2;
    }
    testing::isolateFromHome();
    qputenv("SDL_AUDIODRIVER", "pulseaudio");
    qputenv("PULSE_SERVER", QByteArray("unix:") + argv[1]);
    const QApplication application(argc, argv);
    app::prepareApplication();

    const QTemporaryDir folder;
    // Turning sound on in the window would play one.
    app::Library(folder.path()).settings.set({{"play-sounds", "yes"}, {"volume", "100"}});
    app::DesktopGame game(folder.path(), {});
    // A practice game, so that no milestone is still sounding at the next key.
    const QString board = "2 0 0 0 0/0 0 0 0 0/0 0 0 0 0/0 0 0 0 0/0 0 0 0 2";
    game.launch(app::parseLaunch({"twenty48", "--board", board, "--seed", "1"}, folder.path()));
    idle(1s);
    printResting("Before the first sound");
    {
        Listener listener(game);
        if (!listener.timeKeys("First, which loads SDL", 1, 2500ms) || !listener.timeKeys("In play", 40, 50ms) ||
            !listener.timeKeys("After a rest", 5, 4500ms))
            return 1;
        listener.timeBurst();
    }
    idle(4s);
    printResting("After play");
    return 0;
}
