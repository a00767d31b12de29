#include "app/cli/coach_options.h"

#include "app/cli/commands.h"
#include "app/cli/console.h"
#include "app/common/failure.h"
#include "app/common/locations.h"
#include "app/common/usage.h"
#include "engine/coach/support/machine.h"
#include "engine/formats/values.h"

#include <QFileInfo>
#include <cmath>

namespace twenty48::cli {

void addLevelOption(QCommandLineParser& parser, const QString& usual)
{
    parser.addOption({"level", "How hard the coach thinks: fast, normal or deep. Default: " + usual + '.', "L"});
}

std::optional<coach::Level> levelFromOptions(const QCommandLineParser& parser)
{
    if (!parser.isSet("level"))
        return std::nullopt;
    const std::optional<coach::Level> level = coach::levelNamed(parser.value("level").toStdString());
    if (!level)
        throw app::UsageError::badValue("level", parser.value("level"), "fast, normal or deep");
    return level;
}

void addThreadsOption(QCommandLineParser& parser)
{
    parser.addOption({"threads", "How many threads work, 1 to 256. Default: one for each core.", "N"});
}

unsigned threadsFromOptions(const QCommandLineParser& parser)
{
    return static_cast<unsigned>(app::numberOption(parser, "threads", 1, 256).value_or(coach::coreCount()));
}

void addCoachFolderOptions(QCommandLineParser& parser)
{
    parser.addOption({"weights", "Read the coach's weights from this folder. Default: those that ship.", "DIR"});
    addCacheFolderOption(parser);
}

void addCacheFolderOption(QCommandLineParser& parser)
{
    parser.addOption(
        {"cache-dir", "Keep the coach's solved boards here. Default: twenty48 in the user's cache folder.", "DIR"});
}

std::filesystem::path cacheFolderFromOptions(const QCommandLineParser& parser)
{
    if (QFileInfo(parser.value("cache-dir")).isFile())
        throw app::UsageError::badValue("cache-dir", parser.value("cache-dir"), "a folder");
    return pathOption(parser, "cache-dir").value_or(app::cacheFolder());
}

std::optional<std::filesystem::path> pathOption(const QCommandLineParser& parser, const QString& option)
{
    if (!parser.isSet(option))
        return std::nullopt;
    if (parser.value(option).isEmpty())
        throw app::UsageError::badValue(option, "", "a path");
    return QFileInfo(parser.value(option)).filesystemFilePath();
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
    : Coach(pathOption(parser, "weights").value_or(app::weightsFolder()), cacheFolderFromOptions(parser))
{
}

void CommandLineCoach::solveWithProgress(const Board& board, const Rules& rules) const
{
    try {
        Progress progress("solving this board exactly");
        prepare(board, rules, [&](double done) { progress.reportShare(done); });
    } catch (const std::runtime_error&) {
        const app::Failure failure = app::Failure::of(std::current_exception());
        if (failure.outOfMemory)
            throw std::bad_alloc();
        printError(failure.cause + "; the coach falls back to rough advice");
    }
}

void CommandLineCoach::warnOfFallback(const Rules& rules)
{
    const coach::WeightsState state = weightsStateFor(rules);
    if (state != coach::WeightsState::Missing && state != coach::WeightsState::Damaged)
        return;
    if (const std::string fault = weightsFault(); m_reportedFaults.insert(fault).second)
        printError(QString::fromStdString(fault) + "; the coach falls back to a weaker heuristic");
}

QString lossText(double share)
{
    return QString::fromStdString(formats::pricePercent(share)) + '%';
}

QString costText(const coach::EndgameCost& cost)
{
    return QString("about %1 s and %2 MB").arg(std::ceil(cost.secondsHere())).arg(std::ceil(cost.bytes / 1e6));
}

coach::EndgameTables::Found obtainWithProgress(const coach::EndgameTables& tables, const coach::EndgamePlan& plan,
                                               unsigned threads)
{
    constexpr double longSeconds = 3;
    Progress progress("solving");
    bool hasToldCost = plan.cost.secondsHere() < longSeconds;
    coach::EndgameTables::Found found = tables.obtain(plan, threads, [&](double done) {
        if (!std::exchange(hasToldCost, true))
            printError("an endgame table takes " + costText(plan.cost) + "; Ctrl+C cancels");
        progress.reportShare(done, /*withTimeLeft=*/true);
    });
    if (!found.cacheFault.empty())
        printError(QString::fromStdString(found.cacheFault) + "; the table is not kept");
    return found;
}

} // namespace twenty48::cli
