#include "app/common/locations.h"
#include "app/common/usage.h"
#include "app/desktop/desktop_game.h"
#include "app/desktop/quit_signals.h"
#include "app/desktop/single_instance.h"

#include <QApplication>

#include <iostream>

#ifdef __GLIBC__
#include <malloc.h>
#include <sys/resource.h>
#endif

using namespace twenty48::app;

namespace {

constexpr const char* tokenVariable = "XDG_ACTIVATION_TOKEN";

/// glibc reserves 64 MiB of addresses for each thread's heap, which under `ulimit -v` leaves none for the next thread.
void shareOneHeapIfAddressesAreLimited()
{
#ifdef __GLIBC__
    if (rlimit limit{}; getrlimit(RLIMIT_AS, &limit) == 0 && limit.rlim_cur != RLIM_INFINITY)
        mallopt(M_ARENA_MAX, 1);
#endif
}

int runWindow(int argc, char** argv, const Launch& launch, const SingleInstance::Request& request)
{
    shareOneHeapIfAddressesAreLimited();
    QApplication application(argc, argv);
    SingleInstance instance(launch.dataFolder);
    const SingleInstance::Claim claim = instance.claim(request);
    if (claim == SingleInstance::Claim::HandedOver)
        return 0;
    if (claim == SingleInstance::Claim::Refused) {
        std::cerr << "twenty48: another Twenty48 is using " << qPrintable(launch.dataFolder)
                  << " and does not answer\n";
        return 1;
    }

    prepareApplication();
    exitOnQuitSignals(application);
    DesktopGame game(launch.dataFolder, weightsFolder(), cacheFolder());
    QObject::connect(&instance, &SingleInstance::requested, &game, [&game](const SingleInstance::Request& later) {
        qputenv(tokenVariable, later.activationToken);
        try {
            game.launch(parseLaunch(later.arguments, later.workingFolder));
        } catch (const UsageError& error) {
            game.window().showError(error.what()); // The launch was by another version, with other options.
        }
    });
    game.launch(launch);
    return QApplication::exec();
}

} // namespace

int main(int argc, char** argv)
{
    // Read before there is an application, so that --help and a bad option need no display.
    SingleInstance::Request request{{}, QDir::currentPath(), qgetenv(tokenVariable)};
    for (const char* argument : std::span(argv, argc))
        request.arguments << QString::fromLocal8Bit(argument);
    try {
        const Launch launch = parseLaunch(request.arguments, request.workingFolder);
        if (launch.reply.isEmpty())
            return runWindow(argc, argv, launch, request);
        std::cout << qPrintable(launch.reply) << '\n';
        return 0;
    } catch (const UsageError& error) {
        std::cerr << "twenty48: " << error.what() << '\n';
        return 2;
    }
}
