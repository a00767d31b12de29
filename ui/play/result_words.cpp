#include "ui/play/result_words.h"

#include "ui/review/report_words.h"
#include "ui/words.h"

namespace twenty48::ui {

QString ResultWords::newBest(const Facts& facts)
{
    return facts.peakScore > facts.unaidedScore ? tr("New assisted best") : tr("New best");
}

QString ResultWords::headline(const GameResult& result)
{
    if (result.isNewBest())
        return newBest(result.game.facts);
    if (result.game.day && result.among > 0)
        return Words::joined(
            {tr("Daily done"), result.dailyStreak > 1 ? Words::streak(result.dailyStreak) : QString()});
    return result.game.won() && !result.isCoachsGame ? tr("You won") : tr("Game over");
}

QString ResultWords::margin(const GameResult& result)
{
    const Score score = result.game.position.score;
    if (result.isNewBest())
        return '+' + Words::number(score.points() - result.toBeat.value_or(score).points());
    return result.toBeat && result.best() > score ? tr("best %1").arg(Words::points(result.best())) : QString();
}

QString ResultWords::place(const GameResult& result)
{
    const bool isDaily = result.game.day.has_value();
    const auto among = static_cast<int>(result.among);
    // Alone among the unaided games, it may still not be the first.
    if (among < 2)
        return result.isFirstScore() ? tr("The score to beat") : QString();
    if (result.place == 1 && (isDaily || result.isNewBest())) {
        return isDaily ? tr("Your best of %Ln daily game(s)", nullptr, among)
                       : tr("Your best of %Ln game(s)", nullptr, among);
    }
    return (isDaily ? tr("No. %1 of %Ln daily game(s)", nullptr, among) : tr("No. %1 of %Ln game(s)", nullptr, among))
        .arg(Words::number(result.place));
}

QString ResultWords::shortPlace(const GameResult& result)
{
    return result.among < 2 ? QString() : Words::number(result.place) + " / " + Words::number(result.among);
}

QString ResultWords::accuracy(const GameResult& result)
{
    if (result.report)
        return Words::percent(result.report->summary.accuracy / 100);
    return result.awaitsReport ? QStringLiteral("…") : QString();
}

QString ResultWords::accuracyCaption(const GameResult& result)
{
    if (accuracy(result).isEmpty())
        return {};
    const QString last = Words::percent(result.lastAccuracy.value_or(0) / 100);
    if (!result.report || !result.lastAccuracy || last == accuracy(result))
        return tr("accuracy");
    return (result.report->summary.accuracy > *result.lastAccuracy ? tr("accuracy, up from %1")
                                                                   : tr("accuracy, down from %1"))
        .arg(last);
}

QStringList ResultWords::stories(const GameResult& result)
{
    if (result.report)
        return {ReportWords::story(*result.report), ReportWords::ending(*result.report)};
    const GameSummary& game = result.game;
    return {Words::joined(
        {tr("Top tile %1").arg(Words::tile(game.position.board.topTile())), Words::moveCount(game.moves),
         game.facts.timePlayed >= std::chrono::seconds(1) ? Words::duration(game.facts.timePlayed) : QString()})};
}

QString ResultWords::spokenScore(const GameResult& result)
{
    QStringList parts{tr("Game over"), headline(result), tr("Score %1").arg(Words::points(result.game.position.score)),
                      place(result)};
    parts.removeDuplicates();
    parts.removeAll(QString());
    return parts.join(". ") + '.';
}

QString ResultWords::spokenReport(const GameResult& result)
{
    return result.report
               ? QStringLiteral("%1 %2. %3").arg(accuracy(result), accuracyCaption(result), stories(result)[0])
               : QString();
}

} // namespace twenty48::ui
