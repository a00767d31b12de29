#pragma once

#include "engine/direction.h"

#include <QKeySequence>
#include <QList>

#include <optional>
#include <span>

namespace twenty48::ui {

/// What a player can ask for by key or menu.
enum class Command : std::uint8_t {
    MoveLeft,
    MoveRight,
    MoveUp,
    MoveDown,
    Undo,
    Redo,
    Hint,
    Autoplay,
    ReadBoard,
    NewGame,
    PreviousGame,
    CustomRules,
    Daily,
    DailyHome,
    SetUpPosition,
    Analysis,
    Endgames,
    Review,
    History,
    Statistics,
    Learn,
    Drill,
    Open,
    Save,
    CopyCode,
    CopyBoard,
    CopyGame,
    CopyResult,
    CopyPicture,
    SavePicture,
    Paste,
    Mute,
    Preferences,
    HowToPlay,
    Shortcuts,
    FullScreen,
    About,
    Quit,
};

struct CommandInfo {
    enum class Scope : std::uint8_t { Move, PlayPage, Window };

    Command command;
    Scope scope;
    /// Stored in preferences: never rename one.
    const char* name;
    const char* englishLabel;
    /// In Qt's portable form, with "; " between them. `Keymap` gives the moves more.
    const char* defaultKeys;

    QString label() const;
};

std::span<const CommandInfo> allCommands();
const CommandInfo& infoOf(Command command);

Command commandFor(Direction direction);
/// Nothing unless the command is a move.
std::optional<Direction> directionOf(Command command);

} // namespace twenty48::ui
