#pragma once

#include "app/cli/console.h"

#include <QCommandLineParser>

namespace twenty48::cli {

enum class ExitStatus { Done = 0, Failed = 1, BadUsage = 2 };

/// To add a command: define it in a file of its own, declare it below, and list it in main.cpp.
struct Command {
    const char* name;
    /// One line, for --help.
    const char* summary;
    /// The command's one positional argument, such as "FILE", or null if it takes none.
    const char* operand = nullptr;
    /// Null if it has none beyond --json, --help and --version, which every command gets.
    void (*addOptions)(QCommandLineParser& parser) = nullptr;
    /// Throws `app::UsageError` for bad usage; any other exception is a failure. Either is printed as one line.
    ExitStatus (*run)(const QCommandLineParser& parser);
};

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

inline bool wantsJson(const QCommandLineParser& parser)
{
    return parser.isSet("json");
}

/// Prints the one that the options ask for.
inline ExitStatus printAnswer(const QCommandLineParser& parser, const QJsonObject& json, const QString& text)
{
    wantsJson(parser) ? printJson(json) : printLine(text);
    return ExitStatus::Done;
}

} // namespace twenty48::cli
