#pragma once

#include "app/play/worker.h"
#include "engine/coach/coach.h"

namespace twenty48::app {

/// Passes a solve's progress to `show` on the thread that owns the worker, once for each whole percent.
inline coach::SolveProgress reportEachPercent(const Worker::Report& report, std::function<void(double done)> show)
{
    return [&report, show = std::move(show), reported = 0](double done) mutable {
        if (const auto percent = static_cast<int>(done * 100); std::exchange(reported, percent) != percent)
            report([show, percent] { show(percent / 100.0); });
    };
}

} // namespace twenty48::app
