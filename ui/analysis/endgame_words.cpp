#include "ui/analysis/endgame_words.h"

#include "engine/move.h"
#include "ui/words.h"

#include <QLocale>

#include <cmath>

namespace twenty48::ui {

QString EndgameWords::bytes(double count)
{
    return QLocale().formattedDataSize(std::llround(count), count < 1e9 ? 0 : 1, QLocale::DataSizeSIFormat);
}

QString EndgameWords::roughTime(double seconds)
{
    constexpr double manySeconds = 90;
    return seconds < manySeconds ? tr("%1 s").arg(std::ceil(seconds)) : tr("%1 min").arg(std::round(seconds / 60));
}

QString EndgameWords::cost(const coach::EndgameCost& cost)
{
    //: %1 is a time, such as "20 s"; %2 is a size, such as "400 MB".
    return tr("This table takes about %1 to solve, and %2 of memory and disk. You can play meanwhile.")
        .arg(roughTime(cost.secondsHere()), bytes(cost.bytes));
}

QString EndgameWords::progress(double done, std::optional<int> secondsLeft)
{
    return Words::joined({tr("Solving: %1").arg(Words::percent(done)),
                          secondsLeft ? tr("about %1 left").arg(roughTime(*secondsLeft)) : QString()});
}

MoveFigures EndgameWords::figures(const coach::Formation& formation, const coach::SolvedEndgame* table,
                                  const Board& board)
{
    MoveFigures figures{.unit = tr("Chance to build %1").arg(Words::tile(formation.goal()))};
    if (formation.isWon(board)) {
        figures.note = tr("%1 is built.").arg(Words::tile(formation.goal()));
        return figures;
    }
    if (!formation.isOn(board)) {
        figures.note = tr("The walls of this endgame are not on this board.");
        return figures;
    }
    const std::optional<coach::MoveValues> chances = table ? table->chancesFrom(formation, board) : std::nullopt;
    for (const Direction move : allDirections) {
        if (const std::optional<double> chance = chances ? (*chances)[indexOf(move)] : std::nullopt)
            figures.moves[indexOf(move)] = {*chance, Words::chance(*chance)};
        else if (canMove(board, move) && !formation.allows(board, move))
            figures.moves[indexOf(move)].text = tr("moves a wall");
    }
    if (!chances)
        return figures;
    figures.certainty = certaintyOf(table->isExact(), !table->hasRoomFor(formation, board));
    if (std::ranges::max(*chances) > 0.0)
        figures.best = coach::bestOf(*chances);
    else
        figures.note = tr("No chance is left.");
    return figures;
}

MoveComment EndgameWords::testBegins(const coach::Formation& formation)
{
    const QString task = formation.slides()
                             ? tr("The tiles from %1 up are walls, and some may slide. Build %1 beside the smallest.")
                             : tr("The tiles from %1 up are walls. Build %1 beside the smallest, and never move one.");
    return {.text = task.arg(Words::tile(formation.goal()))};
}

MoveComment EndgameWords::onMove(coach::Grade grade, const coach::MoveValues& chances, Direction played)
{
    const bool wasBest = grade == coach::Grade::Best || grade == coach::Grade::Forced;
    return {CoachWords::grade(grade), grade, wasBest ? QString() : CoachWords::chancesLeft(chances, played)};
}

QString EndgameWords::slip(std::size_t move, coach::Grade grade, double fit)
{
    return Words::joined({CoachWords::grade(grade), tr("move %1").arg(Words::number(move)), Words::loss(1 - fit)});
}

MoveComment EndgameWords::onEnding(Ending ending, Tile goal, const coach::EndgameAttempt& attempt)
{
    const QString mistakes =
        attempt.mistakes > 0 ? tr("%n mistake(s) will return as puzzles.", nullptr, attempt.mistakes) : QString();
    switch (ending) {
    case Ending::Won:
        return {tr("You built %1").arg(Words::tile(goal)), coach::Grade::Best, mistakes};
    case Ending::Lost:
        return {tr("The endgame is lost"), coach::Grade::Blunder,
                attempt.mistakes > 0 ? mistakes : tr("You made no mistake.")};
    case Ending::LeftTable:
        return {tr("The board has left the table"), coach::Grade::Inaccuracy, mistakes};
    case Ending::Stopped:
        break;
    }
    return {tr("Test stopped"), coach::Grade::Forced, mistakes};
}

QString EndgameWords::standing(const coach::EndgameAttempt& attempt)
{
    return Words::joined({CoachWords::fit(attempt.fit), Words::moveCount(attempt.moves)});
}

QString EndgameWords::record(const coach::EndgameRecord& record)
{
    if (record.tests == 0)
        return {};
    return Words::joined({tr("Tests won: %1 of %2").arg(Words::number(record.won), Words::number(record.tests)),
                          tr("mean fit %1").arg(Words::chance(record.meanFit())),
                          record.bestFit ? tr("best fit %1").arg(Words::chance(*record.bestFit)) : QString()});
}

} // namespace twenty48::ui
