#pragma once

#include <QString>

#include <atomic>
#include <functional>

namespace twenty48::testing {

/// Stands between this process and the files in one folder. It sees every call that Qt, SQLite and the game make on
/// them, and can make any one go wrong. No sync really waits, in any folder.
struct Disk {
    enum class Fault : std::uint8_t {
        None,
        /// That one call fails.
        Error,
        /// It and every later call that takes room fail.
        Full,
        /// The process ends in place of the call, or after half of a write. Only calls that change something count.
        Kill,
    };

    /// What a run tells the test, even if it is killed. Saves are counted.
    struct Progress {
        int committed = 0;
        int synced = 0;
        int calls = 0;
    };

    /// The exit status of a `Kill`.
    static constexpr int killed = 48;

    /// Takes the files as they are to be on the disk. `platter` is a scratch folder for what has been synced.
    static void watch(const QString& folder, const QString& platter);
    static void stopWatching();
    /// Copies each file to `result` with what it held at its last sync. Works after the process that watched has ended.
    static void cutPower(const QString& folder, const QString& platter, const QString& result);

    /// Runs what may meet a `Kill`, which this process outlives. Returns 0, `killed`, or -1 if it crashed.
    static int runApart(const std::function<void()>& run);
    static Progress& progress();

    static inline Fault fault = Fault::None;
    /// The call that meets the fault, counted from 0.
    static inline int faultAt = 0;
    /// As 9p and vboxsf do.
    static inline bool refusesSharedMaps = false;

    /// On Linux, runs on the thread that syncs a watched file, as the time that a slow disk takes.
    static inline std::function<void()> duringSync;

    static inline std::atomic<int> calls;
    static inline std::atomic<int> syncs;
    static inline std::atomic<int> syncsOnMainThread;
};

} // namespace twenty48::testing
