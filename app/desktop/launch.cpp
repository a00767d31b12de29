#include "app/desktop/launch.h"

#include "app/common/game_options.h"
#include "app/common/locations.h"
#include "app/common/usage.h"

#include <QCommandLineParser>
#include <QUrl>

namespace twenty48::app {
namespace {

/// QApplication reads these itself, and a session manager adds the last on its own.
QStringList withoutQtOptions(QStringList arguments)
{
    const QStringList withValue{"-platform", "-platformtheme", "-style", "-display", "-qwindowgeometry", "-session"};
    for (qsizetype index = 1; index + 1 < arguments.size();) {
        if (withValue.contains(arguments[index]))
            arguments.remove(index, 2);
        else
            ++index;
    }
    return arguments;
}

/// A file that is named after its code is still a file, even if it is missing.
bool mayBeGameCode(const QString& operand, const std::optional<QDir>& workingFolder)
{
    const bool namesFolder = QDir::fromNativeSeparators(operand).contains('/');
    const bool looksLikePath =
        operand.isEmpty() || (!operand.contains('\n') && (namesFolder || operand.endsWith(".t48")));
    return !looksLikePath && !(workingFolder && workingFolder->exists(operand));
}

} // namespace

Launch parseLaunch(const QStringList& arguments, const std::optional<QDir>& workingFolder)
{
    QCommandLineParser parser;
    parser.setApplicationDescription("The sliding tile game, with a coach. With no arguments it resumes your game.");
    parser.addPositionalArgument("FILE", "A record, a board or another 2048's saved game; or a game code itself.");
    addGameOptions(parser);
    parser.addOption({"race", "Play the game of this record, with the record as your rival.", "FILE"});
    addDataFolderOption(parser);
    parser.addOptions({{{"h", "help"}, "Show this help."}, {{"v", "version"}, "Show the version."}});
    parseArguments(parser, withoutQtOptions(arguments));

    Launch launch;
    if (parser.isSet("help"))
        launch.reply = helpText("twenty48 [FILE] [options]", parser);
    else if (parser.isSet("version"))
        launch.reply = "twenty48 " TWENTY48_VERSION;
    if (!launch.reply.isEmpty())
        return launch;

    launch.dataFolder = dataFolderFromOptions(parser, workingFolder);
    launch.setup = setupFromOptions(parser);
    launch.notes = notesOnBoardOption(parser);
    launch.races = parser.isSet("race");
    if (launch.races && parser.value("race").isEmpty())
        throw UsageError::badValue("race", "", "the name of a file");
    const QStringList files = parser.values("race") + parser.positionalArguments();
    if (files.size() > 1)
        throw UsageError("unexpected argument " + quotedArgument(files.last()) + ": twenty48 takes one FILE");
    if (!files.isEmpty() && launch.setup)
        throw UsageError("a FILE has its own rules and tiles, so it cannot go with game options");
    if (files.isEmpty())
        return launch;
    const QString& operand = files.first();
    if (!launch.races && mayBeGameCode(operand, workingFolder))
        launch.setup = setupFromCode(operand, quotedArgument(operand));
    if (!launch.setup)
        launch.file =
            operand.startsWith("file://") ? QUrl(operand).toLocalFile() : absolutePath(operand, workingFolder);
    return launch;
}

} // namespace twenty48::app
