#pragma once

#include <QtGlobal>

#include <functional>

#include <windows.h>

namespace twenty48::app::platform {

/// Hears what Windows tells every top-level window, through a hidden one of its own: the game's come and go.
class Broadcasts {
public:
    using Listener = std::function<void(UINT message)>;

    explicit Broadcasts(Listener listener);
    ~Broadcasts();
    Q_DISABLE_COPY_MOVE(Broadcasts)

private:
    Listener m_listener;
    HWND m_window = nullptr;
};

} // namespace twenty48::app::platform
