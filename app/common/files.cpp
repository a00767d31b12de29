#include "app/common/files.h"

#include "app/platform/paths.h"

#include <QDir>
#include <QFile>
#include <QFileInfo>
#include <QSaveFile>
#include <QThread>

#include <algorithm>
#include <utility>

namespace twenty48::app {
namespace {

/// Reading a device or a pipe may never end, and saving would put a file in its place.
void refuseUnlessOrdinary(const QString& path)
{
    if (platform::isDeviceOrPipe(path))
        throw FileError(path, FileError::tr("this is a device or a pipe, not a file"));
    if (QFileInfo(path).isDir())
        throw FileError(path, FileError::tr("this is a folder, not a file"));
}

/// A file chooser, a drop or a URL gives a name that is not UTF-8 with U+FFFD for its odd bytes. A file that is really
/// called that is let through.
void refuseIfMisdecoded(const QString& path)
{
    const qsizetype lastMark = path.lastIndexOf(QChar::ReplacementCharacter);
    if (lastMark >= 0 && !QFileInfo::exists(path.left(path.indexOf('/', lastMark))))
        throw FileError(path, FileError::tr("its path is not UTF-8"));
}

void openForReading(QFile& file)
{
    const QString path = file.fileName();
    refuseIfMisdecoded(path);
    refuseUnlessOrdinary(path);
    if (!QFileInfo::exists(path))
        throw FileError(path, FileError::tr("there is no such file"));
    if (!file.open(QIODevice::ReadOnly))
        throw FileError(path, file.errorString());
    if (std::cmp_greater(file.size(), formats::maxInputBytes)) {
        formats::checkStartOfLargeInput(viewOf(file.peek(formats::startBytes)));
        throw FileError(path, FileError::tr("the file is larger than %1 MiB").arg(formats::maxInputBytes >> 20));
    }
}

} // namespace

FileError::FileError(QString path, QString reason)
    : std::runtime_error((path + ": " + reason).toStdString()), m_path(std::move(path)), m_reason(std::move(reason))
{
}

formats::Contents readContentsOfFile(const QString& path)
{
    QFile file(path);
    openForReading(file);
    const auto size = static_cast<std::size_t>(file.size());
    QByteArray bytes;
    const auto first = [&](std::size_t count) {
        if (const auto wanted = static_cast<qint64>(std::min(count, size)); wanted > bytes.size()) {
            bytes.clear();
            file.seek(0);
            bytes = file.read(wanted);
        }
        if (file.error() != QFileDevice::NoError)
            throw FileError(path, file.errorString());
        return viewOf(bytes).substr(0, count);
    };
    return formats::readAnythingFrom({first, size}, path.toStdString());
}

void writePlayerFile(const QString& path, QByteArrayView bytes)
{
    refuseIfMisdecoded(path);
    refuseUnlessOrdinary(path);
    if (!QFileInfo(path).dir().exists())
        throw FileError(path, FileError::tr("its folder does not exist"));
    // QSaveFile goes by the absolute path.
    if (QDir::isRelativePath(path) && !platform::workingFolder())
        throw FileError(path, FileError::tr("its path is not UTF-8"));
    // Where an open file cannot be replaced, a virus scanner or a preview may hold it for a moment.
    constexpr unsigned long longestPauseMs = 160;
    for (unsigned long pauseMs = 20;; pauseMs *= 2) {
        QSaveFile file(path);
        // On a full disk commit() alone can succeed with a cut file, so the flush is checked first.
        if (file.open(QIODevice::WriteOnly) && file.write(bytes.data(), bytes.size()) == bytes.size() && file.flush() &&
            file.commit())
            return;
        if (file.error() != QFileDevice::RenameError || pauseMs > longestPauseMs)
            throw FileError(path, file.errorString());
        QThread::msleep(pauseMs);
    }
}

} // namespace twenty48::app
