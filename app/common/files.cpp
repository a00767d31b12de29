#include "app/common/files.h"
#include "app/platform/paths.h"

#include <QDir>
#include <QFileInfo>
#include <QSaveFile>
#include <QTextStream>
#include <QThread>

#include <algorithm>
#include <utility>

namespace twenty48::app {
namespace {

void requireUsablePath(const QString& path)
{
    const QFileInfo file(path);
    // Qt gives a name that is not UTF-8 with U+FFFD for its odd bytes. A file that is really called that is let
    // through.
    const QString whole = file.absoluteFilePath();
    const qsizetype lastMark = whole.lastIndexOf(QChar::ReplacementCharacter);
    if (lastMark >= 0 && !file.exists() && !QFileInfo::exists(whole.left(whole.indexOf('/', lastMark))))
        throw FileError(path, FileError::tr("its path is not UTF-8"));
    if (file.isDir())
        throw FileError(path, FileError::tr("this is a folder, not a file"));
    // Reading one may never end, and saving would put a file in its place.
    if (file.exists() && !file.isFile())
        throw FileError(path, FileError::tr("this is a device or a pipe, not a file"));
}

} // namespace

FileError::FileError(QString path, QString reason)
    : std::runtime_error((path + ": " + reason).toStdString()), m_path(std::move(path)), m_reason(std::move(reason))
{
}

std::string plainTextOf(const QString& text)
{
    return text.normalized(QString::NormalizationForm_KC).toStdString();
}

std::string decodedText(const QByteArray& bytes)
{
    return plainTextOf(QTextStream(bytes).readAll());
}

QByteArray readUpTo(QFile& file, std::size_t limit)
{
    constexpr qint64 blockSize = 64 << 10;
    QByteArray bytes;
    for (qint64 lastSize = blockSize; lastSize == blockSize && std::cmp_less_equal(bytes.size(), limit);) {
        const QByteArray block = file.read(blockSize);
        lastSize = block.size();
        bytes += block;
    }
    if (file.error() != QFileDevice::NoError)
        throw FileError(file.fileName(), file.errorString());
    return bytes;
}

formats::Contents readContentsOf(QFile& openFile)
{
    QByteArray bytes = readUpTo(openFile, formats::maxSmallInputBytes);
    if (std::cmp_greater(bytes.size(), formats::maxSmallInputBytes)) {
        // A film dropped by mistake is refused from its start. A pipe's size is known only once it has been read.
        const std::string start = decodedText(bytes);
        formats::checkSize(start, std::max<qint64>(openFile.size(), bytes.size()));
        bytes += readUpTo(openFile, formats::maxInputBytes);
        formats::checkSize(start, bytes.size());
    }
    return formats::readAnything(decodedText(bytes),
                                 {openFile.fileName().toStdString(), {bytes.cbegin(), bytes.cend()}});
}

formats::Contents readContentsOfFile(const QString& path)
{
    requireUsablePath(path);
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        throw FileError(path, file.exists() ? file.errorString() : FileError::tr("there is no such file"));
    return readContentsOf(file);
}

void writePlayerFile(const QString& path, QByteArrayView bytes)
{
    // QSaveFile goes by the absolute path.
    if (QDir::isRelativePath(path) && !platform::workingFolder())
        throw FileError(path, FileError::tr("its path is not UTF-8"));
    requireUsablePath(path);
    if (!QFileInfo(path).dir().exists())
        throw FileError(path, FileError::tr("its folder does not exist"));
    // On Windows a virus scanner may hold the old file for a moment.
    for (int triesLeft = 4;; QThread::msleep(50)) {
        QSaveFile file(path);
        // On a full disk commit() alone can succeed with a cut file, so the flush is checked first.
        if (file.open(QIODevice::WriteOnly) && file.write(bytes.data(), bytes.size()) == bytes.size() && file.flush() &&
            file.commit())
            return;
        if (file.error() != QFileDevice::RenameError || --triesLeft == 0)
            throw FileError(path, file.errorString());
    }
}

} // namespace twenty48::app
