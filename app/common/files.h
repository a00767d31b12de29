#pragma once

#include "engine/formats/formats.h"

#include <QByteArray>
#include <QCoreApplication>
#include <QFile>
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

/// The UTF-8 that the engine's readers take. Wide digits, fixed spaces and the like become their plain forms.
std::string plainTextOf(const QString& text);
/// The same for bytes in UTF-8, or in the encoding that their byte-order mark names.
std::string decodedText(const QByteArray& bytes);

/// Stops once it has more than `limit` bytes. Throws `FileError`.
QByteArray readUpTo(QFile& file, std::size_t limit);

/// Read any format. They throw `FileError` for anything but a readable file, and `InputError` for what is in it.
formats::Contents readContentsOf(QFile& openFile);
formats::Contents readContentsOfFile(const QString& path);

/// Replaces the file in one step. Throws `FileError`, and leaves any old file whole, if that fails.
void writePlayerFile(const QString& path, QByteArrayView bytes);

} // namespace twenty48::app
