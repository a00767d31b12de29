#pragma once

#include <QTimer>

namespace twenty48::ui {

/// A timer that fires once for each start.
class OneShot : public QTimer {
public:
    explicit OneShot(int milliseconds = 0, Qt::TimerType type = Qt::CoarseTimer)
    {
        setSingleShot(true);
        setTimerType(type);
        setInterval(milliseconds);
    }

    template <typename Owner, typename Slot>
    OneShot(Owner* owner, Slot slot, int milliseconds = 0, Qt::TimerType type = Qt::CoarseTimer)
        : OneShot(milliseconds, type)
    {
        callOnTimeout(owner, slot);
    }
};

} // namespace twenty48::ui
