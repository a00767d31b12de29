#include "ui/play/result_words.h"

#include "ui/review/coach_words.h"
#include "ui/review/report_words.h"
#include "ui/share/share_words.h"
#include "ui/words.h"

namespace twenty48::ui {
namespace {

std::optional<coach::Goal::Outcome> goalOutcomeOf(const GameResult& result)
{
    return result.lastGame && result.thisGame ? coach::Goal::outcomeOf(*result.lastGame, *result.thisGame)
                                              : std::nullopt;
}

} // namespace

QString ResultWords::newBest(const Facts& facts)
{
    return facts.peakScore > facts.unaidedScore ? tr("New assisted best") : tr("New best");
}

QString ResultWords::ending(const GameSummary& game)
{
    return game.ranOutOfTime() ? tr("Time is up") : tr("Game over");
}

QString ResultWords::winner(const GameResult& result, const RaceResult& race)
{
    if (race.mine == race.theirs)
        return tr("A draw");
    if (race.rival == Rival::Best && !race.isWon())
        return tr("Your best stands");
    if (race.rival == Rival::Best) // A game that was left or deleted can hold a higher one.
        return result.isNewBest() ? tr("You beat your best") : tr("You beat your earlier game");
    if (race.rival == Rival::Friend)
        return race.isWon() ? tr("You beat your friend") : tr("Your friend wins");
    return (race.isWon() ? tr("You beat level %1") : tr("Level %1 wins")).arg(levelNumberOf(race.rival));
}

QString ResultWords::headline(const GameResult& result)
{
    const GameSummary& game = result.game;
    if (result.race)
        return winner(result, *result.race);
    if (game.over && result.isDaily()) {
        const QString medal = Words::medal(game.position.board.topTile());
        return medal.isEmpty() ? tr("Daily done") : medal;
    }
    if (game.won() && !game.isCoachs())
        return result.isFirstWin() ? tr("Your first %1").arg(Words::tile(game.rules.goal)) : tr("You won");
    return result.isNewBest() ? newBest(game.facts) : ending(game);
}

QString ResultWords::detail(const GameResult& result)
{
    const GameSummary& game = result.game;
    if (!game.over)
        return Words::joined(
            {Words::moveCount(game.moves), Words::duration(game.facts.timePlayed), ShareWords::help(game)});
    const QString best = !result.isNewBest()                       ? QString()
                         : headline(result) == newBest(game.facts) ? ending(game)
                                                                   : newBest(game.facts);
    if (const std::optional<RaceResult>& race = result.race) {
        const auto [lower, higher] = std::minmax(race->mine, race->theirs);
        //: The winner's score, and the loser's.
        return Words::joined({tr("%1 to %2").arg(Words::points(higher), Words::points(lower)), best,
                              result.isDaily() ? Words::medal(game.position.board.topTile()) : QString(),
                              game.facts.assisted() ? tr("with help") : QString()});
    }
    if (!result.isDaily())
        return Words::joined({best, best.isEmpty() ? place(result) : QString(), Words::moveCount(game.moves)});
    const Tile next = std::max(game.position.board.topTile().doubled(), Tile::fromRank(Rules().goal.rank() - 2));
    //: %1 is a medal, such as "Gold"; %2 is a tile.
    const QString above = next <= Rules().goal && best.isEmpty()
                              ? tr("%1 needs a %2 tile").arg(Words::medal(next), Words::tile(next))
                              : best;
    return Words::joined({result.dailyStreak > 0 ? Words::streak(result.dailyStreak) : QString(), above});
}

QString ResultWords::place(const GameResult& result)
{
    if (result.among < 2)
        return {};
    const auto among = static_cast<int>(result.among);
    return tr("No. %1 of %Ln game(s)", nullptr, among).arg(Words::number(result.place));
}

QString ResultWords::lookBack(const GameResult& result)
{
    if (!result.game.over && result.game.isPlayers()) {
        return result.isFirstWin() ? tr("It took you %Ln game(s).", nullptr, static_cast<int>(result.gamesBefore + 1))
                                   : tr("That makes %Ln win(s).", nullptr, static_cast<int>(result.winsBefore + 1));
    }
    const std::optional<coach::Goal::Outcome> outcome = goalOutcomeOf(result);
    return outcome && result.lastGame ? ReportWords::outcome(coach::Goal::after(*result.lastGame), *outcome)
                                      : QString();
}

bool ResultWords::metGoal(const GameResult& result)
{
    return goalOutcomeOf(result) == coach::Goal::Outcome::Met;
}

QString ResultWords::nextGoal(const GameResult& result)
{
    if (!result.thisGame)
        return {};
    const QString goal = ReportWords::goal(coach::Goal::after(*result.thisGame));
    return lookBack(result).endsWith(goal) ? tr("That stays your goal.") : tr("Next: %1").arg(goal);
}

QString ResultWords::spokenScore(const GameResult& result)
{
    QStringList parts{result.game.over ? ending(result.game) : tr("You won"), headline(result),
                      tr("Score %1").arg(Words::points(result.game.position.score)), detail(result)};
    parts.removeDuplicates();
    parts.removeAll(QString());
    std::ranges::transform(parts, parts.begin(), CoachWords::sentence);
    return parts.join(' ');
}

QString ResultWords::spokenGoal(const GameResult& result)
{
    return result.race ? QString() : (lookBack(result) + ' ' + nextGoal(result)).trimmed();
}

} // namespace twenty48::ui
