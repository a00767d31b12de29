#pragma once

#include "app/play/session.h"

namespace twenty48::app {

/// Puts a game from outside on the board, or adds scores. Nothing is ever added twice.
void importContents(Session& session, formats::Contents contents, Session::Owner owner = Session::Owner::Anyone);

} // namespace twenty48::app
