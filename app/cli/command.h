#pragma once

#include <QCommandLineParser>
#include <QStringList>

#include <span>

namespace twenty48::cli {

enum class ExitStatus { Done = 0, Failed = 1, BadUsage = 2 };

/// To add a command: define it in a file of its own, and list it in commands.h.
struct Command {
    const char* name;
    /// One line, for --help.
    const char* summary;
    /// The command's one positional argument, such as "FILE", or null if it takes none.
    const char* operand;
    /// Null if it has none beyond --json, --help and --version, which every command gets.
    void (*addOptions)(QCommandLineParser& parser);
    /// Throws `app::UsageError` for bad usage; any other exception is a failure. Either is printed as one line.
    ExitStatus (*run)(const QCommandLineParser& parser);
};

/// Runs the command that `arguments` name. They begin with the program.
ExitStatus runCommandLine(std::span<const Command* const> commands, int argc, char** argv);

bool wantsJson(const QCommandLineParser& parser);

} // namespace twenty48::cli
