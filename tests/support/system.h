#pragma once

#include <QFileInfo>
#include <QString>

#include <filesystem>

class QProcess;

/// What tests do differently on each system.
namespace twenty48::testing {

#ifdef Q_OS_WIN
inline constexpr bool onWindows = true;
#else
inline constexpr bool onWindows = false;
#endif

/// Points the system's own settings for the user's folders at a scratch one that lasts as long as the process.
void useScratchHome();

/// Starts it in such a way that `pressCtrlC` reaches it, and nothing else.
void startInterruptible(QProcess& process, const QString& program, const QStringList& arguments);
bool pressCtrlC(const QProcess& process);

/// The name of something that is neither a file nor a folder. It may be made in `folder`.
QString deviceOrPipeIn(const QString& folder);

/// Through a narrow string, Windows would garble any name that is not ASCII.
inline std::filesystem::path pathOf(const QString& path)
{
    return QFileInfo(path).filesystemFilePath();
}

} // namespace twenty48::testing

#define TWENTY48_SKIP_ON_WINDOWS(reason)                                                                               \
    do {                                                                                                               \
        if (twenty48::testing::onWindows)                                                                              \
            QSKIP(reason);                                                                                             \
    } while (false)
