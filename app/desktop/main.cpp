#include "app/common/locations.h"
#include "app/common/usage.h"
#include "app/desktop/desktop_game.h"
#include "app/desktop/single_instance.h"
#include "app/platform/desktop_session.h"
#include "app/platform/paths.h"
#include "app/platform/terminal.h"

#include <QApplication>
#include <QFontDatabase>

#include <future>

using namespace twenty48::app;

namespace {

void complain(const QString& text)
{
    platform::tellLauncher(platform::Stream::Errors, "twenty48: " + text);
}

Launch launchFor(const SingleInstance::Request& request)
{
    const QString& folder = request.workingFolder;
    return parseLaunch(request.arguments, folder.isEmpty() ? std::nullopt : std::optional(QDir(folder)));
}

/// Lists the system's fonts on another thread, if one can be had, while this one opens the library.
std::future<QStringList> listFontsAhead()
{
    return std::async(std::launch::async | std::launch::deferred, [] { return QFontDatabase::families(); });
}

/// Loads the fonts and draws the tiles that the first frame needs, while the window manager makes ready to show it.
void rehearseFirstFrame(QWidget& window)
{
    QPixmap unseen(1, 1);
    window.render(&unseen);
}

/// Returns `status` if all is saved.
int closeGame(DesktopGame& game, const QString& dataFolder, int status)
{
    if (game.close())
        return status;
    complain("the latest moves are lost: neither " + QDir::toNativeSeparators(dataFolder) +
             " nor any other folder could be written");
    return 1;
}

int runWindow(int argc, char** argv, const Launch& launch, const SingleInstance::Request& request)
{
    QApplication application(argc, argv);
    SingleInstance instance(launch.dataFolder);
    const SingleInstance::Claim claim = instance.claim(request);
    if (claim == SingleInstance::Claim::HandedOver) {
        platform::finishLaunch(request.activationToken);
        return 0;
    }
    if (claim == SingleInstance::Claim::Refused) {
        complain("another Twenty48 is using " + QDir::toNativeSeparators(launch.dataFolder) + " and does not answer");
        return 1;
    }

    [[maybe_unused]] const std::future<QStringList> fonts = listFontsAhead();
    const twenty48::ui::DesktopPreferences fromPalette = prepareApplication();
    platform::exitOnQuitSignals(application);
    DesktopGame game(launch.dataFolder, weightsFolder(), cacheFolder(), fromPalette);
    QObject::connect(&instance, &SingleInstance::requested, &game, [&game](const SingleInstance::Request& later) {
        platform::adoptActivationToken(later.activationToken);
        try {
            game.launch(launchFor(later));
        } catch (const UsageError& error) {
            game.window().messages().showError(error.what()); // The launch was by another version, with other options.
        }
    });
    game.launch(launch);
    platform::finishLaunch(request.activationToken);
    rehearseFirstFrame(game.window());
    platform::finishAtSessionEnd(application, [&] { return closeGame(game, launch.dataFolder, 0); });
    const int status = QApplication::exec();
    return closeGame(game, launch.dataFolder, status);
}

} // namespace

int main(int argc, char** argv)
{
    try {
        // Read before there is an application, so that --help and a bad option need no display.
        const std::optional<QDir> workingFolder = platform::workingFolder();
        const SingleInstance::Request request{
            readArguments(argc, argv), workingFolder ? workingFolder->path() : QString(), platform::activationToken()};
        const Launch launch = launchFor(request);
        if (launch.reply.isEmpty())
            return runWindow(argc, argv, launch, request);
        platform::tellLauncher(platform::Stream::Output, launch.reply);
        return 0;
    } catch (const UsageError& error) {
        complain(error.what());
        return 2;
    }
}
