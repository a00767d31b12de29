#include "app/cli/commands.h"
#include "app/platform/terminal.h"

#include <QCoreApplication>

int main(int argc, char** argv)
{
    twenty48::app::platform::useBytesOnStandardStreams();
    const QCoreApplication application(argc, argv);
    return static_cast<int>(twenty48::cli::runCommandLine(twenty48::cli::allCommands, argc, argv));
}
