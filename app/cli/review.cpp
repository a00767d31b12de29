#include "app/cli/commands.h"

#include "app/cli/coach_options.h"
#include "app/cli/console.h"
#include "app/cli/game_report.h"
#include "app/cli/input.h"
#include "app/cli/json.h"
#include "app/cli/progress.h"
#include "app/cli/report_text.h"

#include <algorithm>

namespace twenty48::cli {
namespace {

using coach::Grade;
using coach::TurningPoint;
using coach::Verdict;

QString whyItTurned(const Game& game, TurningPoint point, const Verdict& verdict)
{
    if (point.unlucky)
        return "The new tile did the harm, not the move.";
    if (verdict.played == verdict.best)
        return "No move was better.";
    return describeFlaw(coach::flawOf(game.rules(), game.positionAt(point.move).board, verdict.played, verdict.best));
}

QJsonObject verdictJson(const Verdict& verdict, float chance)
{
    return {{"played", toJson(verdict.played)},
            {"best", toJson(verdict.best)},
            {"loss", verdict.loss()},
            {"grade", toQString(nameOf(verdict.grade))},
            {"outlook", verdict.outlook},
            {"chance", chance},
            {"luck", verdict.luck},
            {"rough", verdict.rough},
            {"by_table", verdict.byTable}};
}

QJsonArray habitsJson(std::vector<coach::HabitCost> habits)
{
    std::ranges::stable_sort(habits, std::greater(), &coach::HabitCost::share);
    QJsonArray array;
    for (coach::HabitCost& habit : habits) {
        std::ranges::sort(habit.moves);
        QJsonArray moves;
        for (const std::size_t move : habit.moves)
            moves.append(static_cast<qint64>(move));
        array.append(QJsonObject{{"id", toQString(nameOf(habit.habit))}, {"moves", moves}, {"share", habit.share}});
    }
    return array;
}

QJsonObject summaryJson(const Game& game, std::span<const Verdict> verdicts, const coach::Report& report)
{
    const coach::Summary& summary = report.summary;
    QJsonArray points;
    for (const TurningPoint point : summary.turningPoints) {
        points.append(QJsonObject{{"index", static_cast<qint64>(point.move)},
                                  {"unlucky", point.unlucky},
                                  {"why", whyItTurned(game, point, verdicts[point.move])}});
    }
    return {{"accuracy", summary.accuracy},
            {"luck", toQString(nameOf(summary.luck))},
            {"habits", habitsJson(report.habits)},
            {"turning_points", points},
            {"lost_at", summary.lostAt ? QJsonValue(static_cast<qint64>(summary.lostAt->move)) : QJsonValue()},
            {"rough", summary.rough}};
}

QString describeTurningPoint(const Game& game, TurningPoint point, const Verdict& verdict)
{
    QString judgement = point.unlucky ? "bad luck" : toQString(nameOf(verdict.grade));
    if (!point.unlucky && verdict.played != verdict.best)
        judgement += ", " + toQString(nameOf(verdict.best)) + " was better";
    QString text = QString("Move %1, %2: %3. %4")
                       .arg(QString::number(point.move + 1), toQString(nameOf(verdict.played)), judgement,
                            whyItTurned(game, point, verdict));
    if (verdict.played != verdict.best)
        text += "\nThe move costs " + priceText(verdict.loss()) +
                (verdict.byTable ? " of the best chance, by an endgame table." : " of the points still to come.");
    return verdict.rough ? text + " This grade is rough." : text;
}

QString describeReview(const Game& game, std::span<const Verdict> verdicts, const coach::Report& report)
{
    const coach::Summary& summary = report.summary;
    if (verdicts.empty())
        return "This game has no moves to review.";
    QStringList grades;
    for (const Grade grade : coach::allGrades) {
        if (const auto count = std::ranges::count(verdicts, grade, &Verdict::grade); count > 0)
            grades.append(QString("%1 %2").arg(toQString(nameOf(grade))).arg(count));
    }
    QStringList lines{"Accuracy  " + QString::number(summary.accuracy, 'f', 1),
                      "Luck      " + toQString(nameOf(summary.luck)),
                      QString("Moves     %1: %2").arg(verdicts.size()).arg(grades.join(", "))};
    if (const auto count = std::ranges::count(verdicts, true, &Verdict::byTable); count > 0)
        lines << QString("Endgames  %1 of the moves were graded by a table").arg(count);
    if (summary.lostAt)
        lines << QString("Lost at   move %1").arg(summary.lostAt->move + 1);
    if (summary.rough)
        lines << "" << "The grading is rough: on these boards the coach flags only risks that it can demonstrate.";
    lines << "" << describeReport(report);
    for (const TurningPoint point : summary.turningPoints) {
        lines << "";
        if (point == summary.lostAt)
            lines << "The game was lost here.";
        lines << describeTurningPoint(game, point, verdicts[point.move]) << describe(game.positionAt(point.move).board);
    }
    return lines.join('\n');
}

std::vector<Verdict> reviewWithProgress(const CommandLineCoach& coach, const Game& game)
{
    if (game.moveCount() > 0)
        coach.solveWithProgress(game.setup().start.board, game.rules());
    Progress progress("moves");
    std::size_t done = 0;
    return coach::review(
        coach, game.rules(), game.setup().start.board, game.playedTurns(),
        [&](std::span<const Verdict> batch) { progress.report(done += batch.size(), game.moveCount()); });
}

ExitStatus runReview(const QCommandLineParser& parser)
{
    CommandLineCoach coach(parser);
    const Game game = readGameFile(parser.positionalArguments().first()).game;
    const std::vector<Verdict> verdicts = reviewWithProgress(coach, game);
    coach.warnOfFallback(game.rules());
    const coach::Report report = coach::reportOn(coach, game, verdicts);
    if (wantsJson(parser))
        printJsonWithArray(summaryJson(game, verdicts, report), "moves", verdicts.size(),
                           [&](std::size_t move) { return verdictJson(verdicts[move], report.chances[move]); });
    else
        printLine(describeReview(game, verdicts, report));
    return ExitStatus::Done;
}

} // namespace

const Command reviewCommand{
    .name = "review",
    .summary = "Grade a game's moves, and show where it was lost.",
    .operand = "FILE",
    .addOptions = addCoachFolderOptions,
    .run = runReview,
};

} // namespace twenty48::cli
