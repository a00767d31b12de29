#include "app/cli/commands.h"

#include "app/cli/coach_options.h"
#include "app/cli/console.h"
#include "app/cli/json.h"
#include "app/common/usage.h"
#include "engine/coach/training/table_builder.h"

#include <cmath>

namespace twenty48::cli {
namespace {

QString endgameNames()
{
    QStringList names;
    for (const coach::ShippedEndgame& endgame : coach::shippedEndgames())
        names.append(toQString(endgame.name));
    const QString last = names.takeLast();
    return names.join(", ") + " or " + last;
}

void addTableOptions(QCommandLineParser& parser)
{
    parser.addOptions({
        {"endgame", QString("Free cells and goal: %1.").arg(endgameNames()), "NAME"},
        {"out", "Write the packed table to this file.", "FILE"},
        {"checkpoint", "Keep the whole solved table in this file, or pack from it if it exists.", "FILE"},
        {"max-bytes", "Drop the rarest boards until the rest fit. Default: the size that ships.", "N"},
    });
    addThreadsOption(parser);
}

coach::TablePlan tablePlanFromOptions(const QCommandLineParser& parser)
{
    const std::optional<std::filesystem::path> out = pathOption(parser, "out");
    if (!parser.isSet("endgame") || !out)
        throw app::UsageError("table needs --endgame and --out");
    const auto named = std::ranges::find(coach::shippedEndgames(), parser.value("endgame").toStdString(),
                                         &coach::ShippedEndgame::name);
    if (named == coach::shippedEndgames().end())
        throw app::UsageError::badValue("endgame", parser.value("endgame"), endgameNames());
    coach::TablePlan plan{*named, *out, checkpointFromOptions(parser), threadsFromOptions(parser)};
    plan.subject.bytes = app::numberOption(parser, "max-bytes", 1, 250'000'000).value_or(named->bytes);
    return plan;
}

ExitStatus runTable(const QCommandLineParser& parser)
{
    const coach::TablePlan plan = tablePlanFromOptions(parser);
    const coach::TableCounts counts = [&] {
        Progress progress("percent solved");
        return coach::buildTable(plan, [&](double done) { progress.report(std::lround(100 * done), 100); });
    }();
    const QString name = toQString(plan.subject.name);
    return printAnswer(
        parser,
        {{"endgame", name}, {"solved", static_cast<qint64>(counts.solved)}, {"kept", static_cast<qint64>(counts.kept)}},
        QString("The %1 table keeps %2 of %3 boards.").arg(name).arg(counts.kept).arg(counts.solved));
}

} // namespace

const Command tableCommand{
    .name = "table",
    .summary = "Solve one of the coach's endgames, and pack its table.",
    .addOptions = addTableOptions,
    .run = runTable,
};

} // namespace twenty48::cli
