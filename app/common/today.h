#pragma once

#include "engine/history.h"

#include <QDateTime>

namespace twenty48::app {

/// How far the player's clock is ahead of UTC at that time.
inline std::chrono::minutes zoneAt(Timestamp time)
{
    return std::chrono::minutes(QDateTime::fromMSecsSinceEpoch(time.time_since_epoch().count()).offsetFromUtc() / 60);
}

/// By the player's own calendar, which daily games follow.
inline std::chrono::sys_days dayAt(Timestamp time)
{
    return std::chrono::floor<std::chrono::days>(time + zoneAt(time));
}

inline std::chrono::sys_days today()
{
    return dayAt(std::chrono::floor<Duration>(std::chrono::system_clock::now()));
}

/// Whether a daily game that was opened and then begun at these times is part of a streak.
inline bool isOnTime(std::chrono::sys_days day, Timestamp opened, Timestamp begun)
{
    constexpr std::chrono::hours grace(3);
    return dayAt(begun) == day || (dayAt(opened) == day && dayAt(begun - grace) == day);
}

} // namespace twenty48::app
