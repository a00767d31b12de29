#include "tests/cli/program.h"

#include <QJsonDocument>
#include <QProcess>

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
    QProcess process;
    process.start(cliProgram, arguments);
    process.write(input);
    process.closeWriteChannel();
    const bool exited = process.waitForFinished(patienceMs) && process.exitStatus() == QProcess::NormalExit;
    return {exited ? process.exitCode() : -1, process.readAllStandardOutput(),
            QString::fromUtf8(process.readAllStandardError())};
}

} // namespace twenty48::testing
