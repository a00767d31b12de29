#pragma once

#include <QByteArray>

namespace twenty48::app::platform {

/// The launcher's leave for this process to take the focus; empty if it gave none. Read it before there is an
/// application, which takes it out of the environment.
QByteArray activationToken();

/// Lets the next window that asks for the focus use the token of another launch.
void adoptActivationToken(const QByteArray& token);

/// Lets the process that this launch hands over to take the focus, on a system that has no tokens.
void shareLeaveToActivate();

/// Tells the launcher that gave `token` that this launch is over, with a window or without, so that it stops showing a
/// busy pointer. Needs a `QGuiApplication`.
void finishLaunch(const QByteArray& token);

} // namespace twenty48::app::platform
