#include "app/cli/commands.h"
#include "app/cli/console.h"
#include "app/cli/input.h"
#include "app/common/failure.h"
#include "app/common/game_options.h"
#include "app/common/usage.h"
#include "app/platform/terminal.h"

#include <QCoreApplication>

#include <array>

namespace twenty48::cli {
namespace {

constexpr const char* versionLine = "twenty48-cli " TWENTY48_VERSION;

/// In the order that --help lists them.
constexpr std::array allCommands{
    &playCommand,     &showCommand,   &slideCommand,   &statusCommand, &hintCommand,
    &autoplayCommand, &reviewCommand, &endgameCommand, &trainCommand,  &tableCommand,
};

QString overview()
{
    QString text = "Usage: twenty48-cli COMMAND [options]\n"
                   "Plays, checks and analyses games of 2048, with no display.\n\nCommands:\n";
    for (const Command* command : allCommands)
        text += QString("  %1 %2\n").arg(QString(command->name).leftJustified(9), command->summary);
    return text + "\nOptions:\n  -h, --help     Show this help. After a command, show its options.\n"
                  "  -v, --version  Show the version.\n\nExit status: 0 done, 1 bad input or failure, 2 bad usage.";
}

const Command& commandNamed(const QString& name)
{
    QStringList names;
    for (const Command* command : allCommands) {
        if (name == command->name)
            return *command;
        names.append(command->name);
    }
    const QString fault = name.isEmpty() ? "no command given" : "unknown command " + app::quotedArgument(name);
    throw app::UsageError(fault + ": the commands are " + names.join(", "));
}

void checkOperands(const Command& command, const QStringList& operands)
{
    if (command.operand && operands.isEmpty())
        throw app::UsageError(QString("%1 needs a %2").arg(command.name, command.operand));
    if (operands.size() > (command.operand ? 1 : 0)) {
        const QString allowed = command.operand ? QString("one %1").arg(command.operand) : "only options";
        throw app::UsageError(QString("unexpected argument %1: %2 takes %3")
                                  .arg(app::quotedArgument(operands.last()), command.name, allowed));
    }
}

ExitStatus runCommand(const Command& command, const QStringList& arguments)
{
    QCommandLineParser parser;
    parser.setApplicationDescription(command.summary);
    if (command.addOptions)
        command.addOptions(parser);
    parser.addOptions(
        {{"json", "Print JSON."}, {{"h", "help"}, "Show this help."}, {{"v", "version"}, "Show the version."}});
    app::parseArguments(parser, arguments);
    if (parser.isSet("help") || parser.isSet("version")) {
        const QString synopsis = QString("twenty48-cli %1 [options] %2").arg(command.name, command.operand).trimmed();
        printLine(parser.isSet("help") ? app::helpText(synopsis, parser) : versionLine);
        return ExitStatus::Done;
    }
    checkOperands(command, parser.positionalArguments());
    printNotes("--board", app::notesOnBoardOption(parser));
    return command.run(parser);
}

ExitStatus dispatch(QStringList arguments)
{
    if (arguments.value(1) == "--json" && arguments.size() > 2)
        arguments.swapItemsAt(1, 2);
    const QString first = arguments.size() > 1 ? arguments.takeAt(1) : QString();
    if (first == "help" && arguments.size() > 1)
        return runCommand(commandNamed(arguments[1]), {arguments[0], "--help"});
    if (first == "--help" || first == "-h" || first == "help")
        printLine(overview());
    else if (first == "--version" || first == "-v")
        printLine(versionLine);
    else
        return runCommand(commandNamed(first), arguments);
    return ExitStatus::Done;
}

ExitStatus runCommandLine(int argc, char** argv)
{
    try {
        return dispatch(app::readArguments(argc, argv));
    } catch (const app::UsageError& error) {
        printError(error.what());
        return ExitStatus::BadUsage;
    } catch (...) {
        const app::Failure failure = app::Failure::of(std::current_exception());
        printError(failure.outOfMemory ? "ran out of memory" : failure.cause);
        return ExitStatus::Failed;
    }
}

} // namespace
} // namespace twenty48::cli

int main(int argc, char** argv)
{
    twenty48::app::platform::useBytesOnStandardStreams();
    const QCoreApplication application(argc, argv);
    return static_cast<int>(twenty48::cli::runCommandLine(argc, argv));
}
