#include "ui/commands/command.h"

#include <QCoreApplication>

namespace twenty48::ui {
namespace {

using Scope = CommandInfo::Scope;

// clang-format off
constexpr auto commandTable = std::to_array<CommandInfo>({
    {Command::MoveLeft, Scope::Move, "left", QT_TRANSLATE_NOOP("Command", "Move left"), "Left"},
    {Command::MoveRight, Scope::Move, "right", QT_TRANSLATE_NOOP("Command", "Move right"), "Right"},
    {Command::MoveUp, Scope::Move, "up", QT_TRANSLATE_NOOP("Command", "Move up"), "Up"},
    {Command::MoveDown, Scope::Move, "down", QT_TRANSLATE_NOOP("Command", "Move down"), "Down"},
    {Command::Undo, Scope::PlayPage, "undo", QT_TRANSLATE_NOOP("Command", "Undo"), "Ctrl+Z"},
    {Command::Redo, Scope::PlayPage, "redo", QT_TRANSLATE_NOOP("Command", "Redo"), "Ctrl+Shift+Z; Ctrl+Y"},
    {Command::Hint, Scope::PlayPage, "hint", QT_TRANSLATE_NOOP("Command", "Hint"), "T"},
    {Command::Autoplay, Scope::PlayPage, "autoplay", QT_TRANSLATE_NOOP("Command", "Autoplay"), "P"},
    {Command::ReadBoard, Scope::Window, "read-board", QT_TRANSLATE_NOOP("Command", "Read the board aloud"), "B"},
    {Command::NewGame, Scope::Window, "new-game", QT_TRANSLATE_NOOP("Command", "New game"), "Ctrl+N"},
    {Command::PreviousGame, Scope::Window, "previous-game", QT_TRANSLATE_NOOP("Command", "Back to the previous game"), "Ctrl+B"},
    {Command::CustomRules, Scope::Window, "custom-rules", QT_TRANSLATE_NOOP("Command", "Custom rules…"), "Ctrl+Shift+N"},
    {Command::Daily, Scope::Window, "daily", QT_TRANSLATE_NOOP("Command", "Daily game"), "Ctrl+D"},
    {Command::DailyHome, Scope::Window, "daily-home", QT_TRANSLATE_NOOP("Command", "Daily calendar"), "Ctrl+Shift+D"},
    {Command::SetUpPosition, Scope::Window, "set-up", QT_TRANSLATE_NOOP("Command", "Set up a position"), "Ctrl+E"},
    {Command::Analysis, Scope::Window, "analysis", QT_TRANSLATE_NOOP("Command", "Analysis board"), "Ctrl+A"},
    {Command::Endgames, Scope::Window, "endgames", QT_TRANSLATE_NOOP("Command", "Endgames"), "Ctrl+Shift+E"},
    {Command::Review, Scope::PlayPage, "review", QT_TRANSLATE_NOOP("Command", "Review this game"), "Ctrl+R"},
    {Command::History, Scope::Window, "history", QT_TRANSLATE_NOOP("Command", "History"), "Ctrl+H"},
    {Command::Statistics, Scope::Window, "statistics", QT_TRANSLATE_NOOP("Command", "Statistics"), "Ctrl+I"},
    {Command::Learn, Scope::Window, "learn", QT_TRANSLATE_NOOP("Command", "Learn"), "Ctrl+L"},
    {Command::Drill, Scope::Window, "drill", QT_TRANSLATE_NOOP("Command", "Puzzles"), "Ctrl+T"},
    {Command::Open, Scope::Window, "open", QT_TRANSLATE_NOOP("Command", "Open…"), "Ctrl+O"},
    {Command::Save, Scope::PlayPage, "save", QT_TRANSLATE_NOOP("Command", "Save as a file…"), "Ctrl+S"},
    {Command::CopyCode, Scope::PlayPage, "copy-code", QT_TRANSLATE_NOOP("Command", "Copy the game code"), "Ctrl+C"},
    {Command::CopyBoard, Scope::PlayPage, "copy-board", QT_TRANSLATE_NOOP("Command", "Copy the board"), "Ctrl+Shift+C"},
    {Command::CopyGame, Scope::PlayPage, "copy-game", QT_TRANSLATE_NOOP("Command", "Copy the game for a friend to race"), ""},
    {Command::CopyResult, Scope::PlayPage, "copy-result", QT_TRANSLATE_NOOP("Command", "Copy the result as text"), "Ctrl+Shift+S"},
    {Command::CopyPicture, Scope::PlayPage, "copy-picture", QT_TRANSLATE_NOOP("Command", "Copy the result as a picture"), "Ctrl+Shift+P"},
    {Command::SavePicture, Scope::PlayPage, "save-picture", QT_TRANSLATE_NOOP("Command", "Save the picture…"), ""},
    {Command::Paste, Scope::Window, "paste", QT_TRANSLATE_NOOP("Command", "Paste a code or board"), "Ctrl+V"},
    {Command::Mute, Scope::Window, "mute", QT_TRANSLATE_NOOP("Command", "Sound on or off"), "Ctrl+M"},
    {Command::Preferences, Scope::Window, "preferences", QT_TRANSLATE_NOOP("Command", "Preferences"), "Ctrl+,"},
    {Command::HowToPlay, Scope::Window, "how-to-play", QT_TRANSLATE_NOOP("Command", "How to play"), "F1"},
    {Command::Shortcuts, Scope::Window, "shortcuts", QT_TRANSLATE_NOOP("Command", "Keyboard shortcuts"), "Ctrl+?; Ctrl+/"},
    {Command::FullScreen, Scope::Window, "full-screen", QT_TRANSLATE_NOOP("Command", "Full screen"), "F11"},
    {Command::About, Scope::Window, "about", QT_TRANSLATE_NOOP("Command", "About Twenty48"), ""},
    {Command::Quit, Scope::Window, "quit", QT_TRANSLATE_NOOP("Command", "Quit"), "Ctrl+Q"},
});
// clang-format on

// Every command has its row.
static_assert(std::ranges::is_sorted(commandTable, {}, &CommandInfo::command) &&
              commandTable.size() == static_cast<std::size_t>(Command::Quit) + 1);

} // namespace

QString CommandInfo::label() const
{
    return QCoreApplication::translate("Command", englishLabel);
}

std::span<const CommandInfo> allCommands()
{
    return commandTable;
}

const CommandInfo& infoOf(Command command)
{
    return *std::ranges::find(commandTable, command, &CommandInfo::command);
}

Command commandFor(Direction direction)
{
    return std::array{Command::MoveLeft, Command::MoveRight, Command::MoveUp, Command::MoveDown}[indexOf(direction)];
}

std::optional<Direction> directionOf(Command command)
{
    const auto found = std::ranges::find(allDirections, command, commandFor);
    return found == allDirections.end() ? std::nullopt : std::optional(*found);
}

} // namespace twenty48::ui
