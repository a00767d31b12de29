#pragma once

#include <QByteArray>

#include <functional>

class QCoreApplication;

/// The window's dealings with the desktop that launches it, gives it the focus, and ends it at logout.
namespace twenty48::app::platform {

/// The launcher's permission for this process to take the focus; empty if it gave none. Read it before there is an
/// application, which takes it out of the environment.
QByteArray activationToken();

/// Lets the next window that asks for the focus use the token of another launch.
void adoptActivationToken(const QByteArray& token);

/// Lets the process that this launch hands over to take the focus, on a system that has no tokens.
void allowFocusHandOver();

/// Tells the launcher that gave `token` that this launch is over, with a window or without, so that it stops showing a
/// busy pointer. Needs a `QGuiApplication`.
void finishLaunch(const QByteArray& token);

/// Ends the event loop in good order on SIGTERM, SIGINT and SIGHUP, as at logout. Moves are safe either way;
/// this saves the clock and the window's place too.
void exitOnQuitSignals(QCoreApplication& application);

/// For a system that ends a session without waiting for the event loop to return. `finish` is then the last thing that
/// the process does, and gives its exit status. It is never called once the loop has ended.
void finishAtSessionEnd(QCoreApplication& application, const std::function<int()>& finish);

} // namespace twenty48::app::platform
