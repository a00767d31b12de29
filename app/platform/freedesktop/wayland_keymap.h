#pragma once

#include <QByteArray>

namespace twenty48::app::platform {

/// The compositor's keymap in XKB's text form, or nothing. Qt 6.4 shows neither its own copy nor its connection, so
/// this makes another for a moment.
QByteArray readWaylandKeymap();

} // namespace twenty48::app::platform
