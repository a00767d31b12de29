#include "app/cli/coach_options.h"

#include "app/cli/console.h"
#include "app/common/locations.h"
#include "app/common/usage.h"
#include "engine/coach/support/parallel_for.h"

#include <QFile>

namespace twenty48::cli {

void addLevelOption(QCommandLineParser& parser)
{
    parser.addOption({"level", "How hard the coach thinks: fast, normal or deep. Default: normal.", "L", "normal"});
}

coach::Level levelFromOptions(const QCommandLineParser& parser)
{
    const std::optional<coach::Level> level = coach::levelNamed(parser.value("level").toStdString());
    if (!level)
        throw app::UsageError::badValue("level", parser.value("level"), "fast, normal or deep");
    return *level;
}

void addThreadsOption(QCommandLineParser& parser)
{
    parser.addOption({"threads", "How many threads work, 1 to 256. Default: one for each core.", "N"});
}

unsigned threadsFromOptions(const QCommandLineParser& parser)
{
    return static_cast<unsigned>(app::numberOption(parser, "threads", 1, 256).value_or(coach::coreCount()));
}

void addWeightsOption(QCommandLineParser& parser)
{
    parser.addOption({"weights", "Read the coach's weights from this folder. Default: those that ship.", "DIR"});
}

std::optional<std::filesystem::path> pathOption(const QCommandLineParser& parser, const QString& option)
{
    if (!parser.isSet(option))
        return std::nullopt;
    if (parser.value(option).isEmpty())
        throw app::UsageError::badValue(option, "", "a path");
    return QFile::encodeName(parser.value(option)).toStdString();
}

std::optional<std::filesystem::path> checkpointFromOptions(const QCommandLineParser& parser)
{
    std::optional<std::filesystem::path> checkpoint = pathOption(parser, "checkpoint");
    const std::optional<std::filesystem::path> out = pathOption(parser, "out");
    if (out && checkpoint && weakly_canonical(absolute(*out)) == weakly_canonical(absolute(*checkpoint)))
        throw app::UsageError("--out and --checkpoint must be different files");
    return checkpoint;
}

CommandLineCoach::CommandLineCoach(const QCommandLineParser& parser)
    : Coach(pathOption(parser, "weights").value_or(app::weightsFolder()))
{
}

void CommandLineCoach::warnOfFallback()
{
    const std::string fault = weightsFault();
    if (!fault.empty() && !m_warned.test_and_set())
        printError(QString::fromStdString(fault) + "; the coach falls back to a weaker heuristic");
}

} // namespace twenty48::cli
