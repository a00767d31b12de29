#pragma once

#include "app/cli/command.h"

#include <array>

namespace twenty48::cli {

extern const Command slideCommand;
extern const Command playCommand;
extern const Command showCommand;

/// In the order that --help lists them.
inline constexpr std::array allCommands{
    &playCommand,
    &showCommand,
    &slideCommand,
};

} // namespace twenty48::cli
