#pragma once

#include "app/cli/command.h"

#include <array>

namespace twenty48::cli {

extern const Command slideCommand;
extern const Command playCommand;
extern const Command showCommand;
extern const Command statusCommand;
extern const Command hintCommand;
extern const Command autoplayCommand;
extern const Command reviewCommand;
extern const Command endgameCommand;
extern const Command trainCommand;
extern const Command tableCommand;

/// In the order that --help lists them.
inline constexpr std::array allCommands{
    &playCommand,     &showCommand,   &slideCommand,   &statusCommand, &hintCommand,
    &autoplayCommand, &reviewCommand, &endgameCommand, &trainCommand,  &tableCommand,
};

} // namespace twenty48::cli
