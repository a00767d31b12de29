#include "app/cli/commands.h"

#include "app/cli/coach_options.h"
#include "app/cli/console.h"
#include "app/cli/input.h"
#include "app/cli/json.h"
#include "engine/coach/endgame/ready_formations.h"
#include "engine/coach/report.h"
#include "engine/coach/review/flaw.h"

#include <QStringList>

#include <algorithm>

namespace twenty48::cli {
namespace {

QString describeStory(const coach::Story& story)
{
    using enum coach::Story::Kind;
    const QString built = QString("The game built %1").arg(story.tile.value());
    switch (story.kind) {
    case Won:
        return built + ", and was won.";
    case OutOfTime:
        return built + " in the time.";
    case NoCorner:
        return built + ", mostly without a corner.";
    case Error:
        return built + ", and then one move turned it.";
    case BadTile:
        return built + ", and then had an unlucky tile.";
    case OutOfRoom:
        return built + ", and then ran out of room.";
    case Underway:
        break;
    }
    return built + ", and is still going.";
}

/// One sentence on why the move was worse.
QString describeFlaw(const coach::Flaw& flaw)
{
    using Kind = coach::Flaw::Kind;
    QStringList tiles;
    for (const Tile tile : flaw.tiles)
        tiles << QString::number(tile.value());
    const QString tile = tiles.value(0);
    switch (flaw.kind) {
    case Kind::EndsGame:
        return "It ends the game, whatever tile comes next.";
    case Kind::RisksEnd:
        return QString("It leaves a %1% chance that the next tile ends the game.").arg(flaw.amount);
    case Kind::RisksEndSoon:
        return QString("It leaves a %1% chance that the game ends within a few moves.").arg(flaw.amount);
    case Kind::LeavesCorner:
        return QString("It takes the %1 out of its corner.").arg(tile);
    case Kind::LiftsRow:
        return QString("It lifts the anchor row off its wall: %1.").arg(tiles.join(", "));
    case Kind::RisksCorner:
        return QString("The next tile can force the %1 out of its corner.").arg(tile);
    case Kind::RisksLift:
        return "The next tile can force the anchor row off its wall.";
    case Kind::MissesCorner:
        return QString("The better move puts the %1 in a corner.").arg(tile);
    case Kind::OpensRow:
        return "The better move leaves the anchor row full, so that it cannot slide.";
    case Kind::MissesMerge:
        return QString("It misses the merge into %1.").arg(flaw.tiles.front().doubled().value());
    case Kind::BreaksPair:
        return QString("The better move leaves two %1s ready to merge.").arg(tile);
    case Kind::TrapsTile:
    case Kind::WedgesTile:
        return QString("It shuts the %1 in among larger tiles.").arg(tile);
    case Kind::SplitsChain:
        return QString("The better move leaves the %1 closer to the %2.").arg(tile, tiles.value(1));
    case Kind::PartsTwins:
        return QString("The better move leaves two %1s closer together.").arg(tile);
    case Kind::LeavesWall:
        return QString("It leaves the %1 away from the walls.").arg(tile);
    case Kind::CrowdsLater:
        return QString("Two moves later it leaves %1 empty cells on average, against %2.")
            .arg(flaw.amount / 10.0)
            .arg(flaw.betterAmount / 10.0);
    case Kind::CrowdsBoard:
        return QString("It leaves %1 fewer empty %2.").arg(flaw.amount).arg(flaw.amount == 1 ? "cell" : "cells");
    case Kind::BreaksOrder:
        return "It leaves the large tiles less in order.";
    case Kind::WorseLater:
        break;
    }
    return "The cost shows only some moves later.";
}

QString describeReport(const coach::Report& report)
{
    QStringList lines{describeStory(report.story)};
    for (const coach::HabitCost& habit : report.habits) {
        lines << QString("Habit     %1: %2 moves, %3% of all that was given up")
                     .arg(toQString(nameOf(habit.habit)))
                     .arg(habit.moves.size())
                     .arg(qRound(100 * habit.share));
    }
    return lines.join('\n');
}

using coach::Grade;
using coach::GradedMove;
using coach::TurningPoint;

QString whyItTurned(const Game& game, TurningPoint point, const GradedMove& verdict)
{
    if (point.unlucky)
        return "The new tile did the harm, not the move.";
    return describeFlaw(coach::flawOf(game.rules(), game.positionAt(point.move).board, verdict.played, verdict.best));
}

QJsonObject verdictJson(const GradedMove& verdict)
{
    return {{"played", toJson(verdict.played)},
            {"best", toJson(verdict.best)},
            {"loss", verdict.grade == Grade::Ungraded ? QJsonValue() : verdict.loss()},
            {"grade", toQString(nameOf(verdict.grade))},
            {"outlook", verdict.outlook},
            {"luck", verdict.luck},
            {"rough", verdict.rough},
            {"by_table", verdict.byTable}};
}

QJsonArray habitsJson(std::vector<coach::HabitCost> habits)
{
    std::ranges::stable_sort(habits, std::greater(), &coach::HabitCost::share);
    QJsonArray array;
    for (const coach::HabitCost& habit : habits) {
        QJsonArray moves;
        for (const std::size_t move : habit.moves)
            moves.append(static_cast<qint64>(move));
        array.append(QJsonObject{{"id", toQString(nameOf(habit.habit))}, {"moves", moves}, {"share", habit.share}});
    }
    return array;
}

QString formationName(const coach::PlayedEndgame& played)
{
    return toQString(coach::readyFormationLike(played.formation).value().name());
}

QJsonArray endgamesJson(const coach::Report& report)
{
    QJsonArray array;
    for (const coach::PlayedEndgame& played : report.endgames) {
        if (played.fit) {
            array.append(QJsonObject{{"formation", formationName(played)},
                                     {"goal", toJson(played.formation.goal())},
                                     {"from", static_cast<qint64>(played.from)},
                                     {"to", static_cast<qint64>(played.to)},
                                     {"graded", static_cast<qint64>(played.graded)},
                                     {"fit", *played.fit}});
        }
    }
    return array;
}

QJsonObject summaryJson(const Game& game, std::span<const GradedMove> verdicts, const coach::Report& report)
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
            {"endgames", endgamesJson(report)},
            {"turning_points", points},
            {"lost_at", summary.lostAt ? QJsonValue(static_cast<qint64>(summary.lostAt->move)) : QJsonValue()},
            {"rough", summary.rough}};
}

QString describeTurningPoint(const Game& game, TurningPoint point, const GradedMove& verdict)
{
    QString judgement = point.unlucky ? "bad luck" : toQString(nameOf(verdict.grade));
    if (!point.unlucky)
        judgement += ", " + toQString(nameOf(verdict.best)) + " was better";
    QString text = QString("Move %1, %2: %3. %4")
                       .arg(QString::number(point.move + 1), toQString(nameOf(verdict.played)), judgement,
                            whyItTurned(game, point, verdict));
    if (!point.unlucky)
        text += "\nThe move costs " + lossText(verdict.loss()) +
                (verdict.byTable ? " of the best chance, by an endgame table." : " of what is still to come.");
    return verdict.rough ? text + " This grade is rough." : text;
}

QString describeReview(const Game& game, std::span<const GradedMove> verdicts, const coach::Report& report)
{
    const coach::Summary& summary = report.summary;
    if (verdicts.empty())
        return "This game has no moves to review.";
    QStringList grades;
    for (const Grade grade : coach::allGrades) {
        if (const auto count = std::ranges::count(verdicts, grade, &GradedMove::grade); count > 0)
            grades.append(QString("%1 %2").arg(toQString(nameOf(grade))).arg(count));
    }
    QStringList lines{"Accuracy  " + QString::number(summary.accuracy, 'f', 1) +
                          (summary.isTelling ? "" : ", from too few real decisions to tell"),
                      "Luck      " + toQString(nameOf(summary.luck)),
                      QString("Moves     %1: %2").arg(verdicts.size()).arg(grades.join(", "))};
    for (const coach::PlayedEndgame& played : report.endgames) {
        lines << QString("Endgame   %1, moves %2 to %3: %4")
                     .arg(formationName(played))
                     .arg(played.from + 1)
                     .arg(played.to + 1)
                     .arg(played.fit ? QString("goodness of fit %1% over %2 of them")
                                           .arg(100 * *played.fit, 0, 'f', 2)
                                           .arg(played.graded)
                                     : "no table has graded it; try --solve");
    }
    const bool isLost = report.story.kind != coach::Story::Kind::Won;
    if (summary.lostAt && isLost)
        lines << QString("Lost at   move %1").arg(summary.lostAt->move + 1);
    if (summary.rough)
        lines << "" << "The grading is rough: on these boards the coach flags only risks that it can demonstrate.";
    lines << "" << describeReport(report);
    for (const TurningPoint point : summary.turningPoints) {
        lines << "";
        if (point == summary.lostAt && isLost)
            lines << "The game was lost here.";
        lines << describeTurningPoint(game, point, verdicts[point.move]) << describe(game.positionAt(point.move).board);
    }
    return lines.join('\n');
}

void addReviewOptions(QCommandLineParser& parser)
{
    parser.addOption({"solve", "Solve the table of each endgame in the game first, which can take minutes."});
    addCoachFolderOptions(parser);
}

void solveEndgames(const CommandLineCoach& coach, const Game& game)
{
    for (const coach::PlayedEndgame& played : coach::endgamesIn(game)) {
        const auto plan = coach::EndgamePlan::ifSolvable(played.formation, game.positionAt(played.from).board);
        if (plan)
            obtainWithProgress(coach.endgameTables(), *plan, coach::coreCount());
    }
}

std::vector<GradedMove> reviewWithProgress(const CommandLineCoach& coach, const Game& game)
{
    if (game.moveCount() > 0)
        coach.solveWithProgress(game.setup().start.board, game.rules());
    Progress progress("moves");
    std::size_t done = 0;
    return coach::review(
        coach, game.rules(), game.setup().start.board, game.playedTurns(),
        [&](std::span<const GradedMove> batch) { progress.report(done += batch.size(), game.moveCount()); });
}

ExitStatus runReview(const QCommandLineParser& parser)
{
    CommandLineCoach coach(parser);
    const Game game = readGameFile(parser.positionalArguments().first()).game;
    if (parser.isSet("solve"))
        solveEndgames(coach, game);
    const std::vector<GradedMove> verdicts = reviewWithProgress(coach, game);
    coach.warnOfFallback(game.rules());
    const coach::Report report = coach::reportOn(coach, game, verdicts);
    if (wantsJson(parser))
        printJsonWithArray(summaryJson(game, verdicts, report), "moves", verdicts.size(),
                           [&](std::size_t move) { return verdictJson(verdicts[move]); });
    else
        printLine(describeReview(game, verdicts, report));
    return ExitStatus::Done;
}

} // namespace

const Command reviewCommand{
    .name = "review",
    .summary = "Grade a game's moves, and show where it was lost.",
    .operand = "FILE",
    .addOptions = addReviewOptions,
    .run = runReview,
};

} // namespace twenty48::cli
