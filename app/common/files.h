#pragma once

#include "engine/formats/formats.h"

#include <QByteArray>
#include <QCoreApplication>
#include <QString>

#include <stdexcept>

namespace twenty48::app {

/// `what()` is "PATH: REASON".
class FileError : public std::runtime_error {
    Q_DECLARE_TR_FUNCTIONS(FileError)

public:
    FileError(QString path, QString reason);

    QString path() const { return m_path; }
    /// Translated.
    QString reason() const { return m_reason; }

private:
    QString m_path;
    QString m_reason;
};

/// Reads a file in any format. Throws `FileError` for anything but a readable, ordinary file of at most
/// `formats::maxInputBytes`, and `InputError` for what is in it. A large file is read little further than its first
/// fault.
formats::Contents readContentsOfFile(const QString& path);

inline std::string_view viewOf(const QByteArray& bytes)
{
    return {bytes.constData(), static_cast<std::size_t>(bytes.size())};
}

/// Replaces the file in one step. Throws `FileError`, and leaves any old file whole, if that fails.
void writePlayerFile(const QString& path, QByteArrayView bytes);

} // namespace twenty48::app
