#pragma once

#include <QObject>

#include <functional>

namespace twenty48::app::platform {

using ScrollingAnswer = std::function<void(bool natural)>;

/// Asks GNOME or KDE itself, since neither one's portal offers the touchpad's settings. Never waits. There is no
/// answer on another desktop, or once `context` has gone.
void askForNaturalScrolling(QObject* context, const ScrollingAnswer& answer);

} // namespace twenty48::app::platform
