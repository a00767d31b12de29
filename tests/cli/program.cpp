#include "tests/cli/program.h"

#include "tests/support/suite.h"

#include <QJsonDocument>
#include <QProcess>
#include <QTemporaryDir>

namespace twenty48::testing {

QList<QJsonObject> CliResult::lines() const
{
    QList<QJsonObject> objects;
    for (const QByteArray& line : output.split('\n')) {
        if (!line.isEmpty())
            objects.append(QJsonDocument::fromJson(line).object());
    }
    return objects;
}

QJsonObject CliResult::json() const
{
    const QList<QJsonObject> objects = lines();
    return objects.size() == 1 ? objects.first() : QJsonObject();
}

CliResult runCli(const QStringList& arguments, const QByteArray& input)
{
    constexpr int patienceMs = 240'000;
    // Files, since under Wine a pipe that is silent for five seconds may lose what follows.
    const QTemporaryDir folder;
    const QString output = folder.filePath("output");
    const QString errors = folder.filePath("errors");
    QProcess process;
    process.setStandardOutputFile(output);
    process.setStandardErrorFile(errors);
    process.start(cliProgram, arguments);
    process.write(input);
    process.closeWriteChannel();
    const bool exited = process.waitForFinished(patienceMs) && process.exitStatus() == QProcess::NormalExit;
    return {exited ? process.exitCode() : -1, readFile(output), QString::fromUtf8(readFile(errors))};
}

} // namespace twenty48::testing
