#pragma once

#include "engine/history.h"
#include "ui/style/theme.h"

#include <QImage>

namespace twenty48::ui {

/// The score over the board, with the help that it had and the game's code. It is always as wide, whatever the window.
QImage resultPicture(const GameSummary& game, const QString& code, const Theme& theme, QFont font);

} // namespace twenty48::ui
