#pragma once

#include <QByteArray>
#include <QJsonObject>
#include <QList>
#include <QStringList>

namespace twenty48::testing {

inline constexpr const char* cliProgram = TWENTY48_BIN_DIR "/twenty48-cli";

struct CliResult {
    /// -1 if it crashed or hung.
    int status = -1;
    QByteArray output;
    QString errors;

    /// One object for each line of output.
    QList<QJsonObject> lines() const;
    /// Empty unless the output is one line.
    QJsonObject json() const;
};

/// Runs the real program to its end.
CliResult runCli(const QStringList& arguments, const QByteArray& input = {});

} // namespace twenty48::testing
