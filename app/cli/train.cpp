#include "app/cli/commands.h"

#include "app/cli/coach_options.h"
#include "app/cli/console.h"
#include "app/cli/json.h"
#include "app/common/usage.h"
#include "app/platform/terminal.h"
#include "engine/coach/training/trainer.h"

#include <algorithm>
#include <limits>

namespace twenty48::cli {
namespace {

void addTrainOptions(QCommandLineParser& parser)
{
    const coach::TrainingPlan usual;
    const auto percentOfMoves = [](const char* where, int percent) {
        return QString("Percent of moves played %1. Default: %2.").arg(where).arg(percent);
    };
    parser.addOptions({
        {"network", "What to train: 4x4, 3x4, 3x3, block, summit or outlook. Default: 4x4.", "NAME", "4x4"},
        {"moves", "Train until this many moves are learned from, counting those in the checkpoint.", "N"},
        {"out", "Write the packed weights to this file, once training has finished.", "FILE"},
        {"checkpoint", "Resume from this file if it exists; save to it at intervals, at the end and on Ctrl+C.",
         "FILE"},
        {"checkpoint-every", QString("Seconds between checkpoints. Default: %1.").arg(usual.checkpointInterval.count()),
         "S"},
        {"seed", "With one thread, the same options give the same weights. Default: 1.", "N"},
        {"late", percentOfMoves("from crowded late boards", usual.curriculum.latePercent), "P"},
        {"untidy", percentOfMoves("in weak players' games", usual.curriculum.untidyPercent), "P"},
        {"foreign", percentOfMoves("from other formations", usual.curriculum.foreignPercent), "P"},
        {"rate", "Percent of the full learning rate. Default: 100.", "P"},
        {"max-bytes", "Drop the least useful weights until the rest fit. Default: the size that ships.", "N"},
    });
    addThreadsOption(parser);
}

coach::NetworkKind networkFromOptions(const QCommandLineParser& parser)
{
    if (const auto kind = findNamed(coach::allNetworkKinds, parser.value("network").toStdString()))
        return *kind;
    throw app::UsageError::badValue("network", parser.value("network"), "4x4, 3x4, 3x3, block, summit or outlook");
}

coach::TrainingPlan planFromOptions(const QCommandLineParser& parser)
{
    coach::TrainingPlan plan;
    const auto number = [&](const char* option, std::uint64_t least, std::uint64_t most, auto usual) {
        return static_cast<decltype(usual)>(app::numberOption(parser, option, least, most).value_or(usual));
    };
    plan.kind = networkFromOptions(parser);
    plan.moves = number("moves", 0, 1'000'000'000'000'000, plan.moves);
    plan.threads = threadsFromOptions(parser);
    plan.seed = Seed{number("seed", 0, std::numeric_limits<std::uint64_t>::max(), std::uint64_t{1})};
    plan.curriculum.latePercent = number("late", 0, 90, plan.curriculum.latePercent);
    plan.curriculum.untidyPercent = number("untidy", 0, 50, plan.curriculum.untidyPercent);
    plan.curriculum.foreignPercent = number("foreign", 0, 50, plan.curriculum.foreignPercent);
    plan.curriculum.ratePercent = number("rate", 1, 100, plan.curriculum.ratePercent);
    plan.checkpoint = checkpointFromOptions(parser);
    plan.checkpointInterval =
        std::chrono::seconds(number("checkpoint-every", 1, 86'400, plan.checkpointInterval.count()));
    plan.out = pathOption(parser, "out");
    plan.maxBytes = app::numberOption(parser, "max-bytes", 1, 250'000'000);
    if (!parser.isSet("moves"))
        throw app::UsageError("train needs --moves: how many moves to learn from");
    if (!plan.out && !plan.checkpoint)
        throw app::UsageError("train needs --out or --checkpoint, or its work would be lost");
    return plan;
}

std::uint64_t trainWithProgress(const coach::TrainingPlan& plan)
{
    Progress progress("moves");
    return coach::train(plan, [&](const coach::TrainingProgress& now) {
        QString note = QString("%1 a second").arg(now.movesPerSecond, 0, 'f', 0);
        if (now.meanScore)
            note += QString(", recent mean score %1").arg(*now.meanScore, 0, 'f', 0);
        progress.report(std::min(now.movesTrained, plan.moves), plan.moves, note);
        return !app::platform::wasInterrupted();
    });
}

QString describeInterruption(const QCommandLineParser& parser)
{
    QStringList parts{"interrupted"};
    if (parser.isSet("out"))
        parts << parser.value("out") + " was left alone";
    if (parser.isSet("checkpoint"))
        parts << "the same command goes on from the checkpoint";
    return parts.join("; ");
}

ExitStatus runTrain(const QCommandLineParser& parser)
{
    const coach::TrainingPlan plan = planFromOptions(parser);
    app::platform::catchInterrupt();
    const std::uint64_t moves = trainWithProgress(plan);
    const bool finished = moves >= plan.moves;
    const QString name = toQString(nameOf(plan.kind));
    printAnswer(parser, {{"network", name}, {"moves", static_cast<qint64>(moves)}, {"finished", finished}},
                QString("The %1 network has learned from %2 moves.").arg(name).arg(moves));
    if (!finished)
        printError(describeInterruption(parser));
    return finished ? ExitStatus::Done : ExitStatus::Failed;
}

} // namespace

const Command trainCommand{
    .name = "train",
    .summary = "Train one of the coach's networks by self-play.",
    .addOptions = addTrainOptions,
    .run = runTrain,
};

} // namespace twenty48::cli
