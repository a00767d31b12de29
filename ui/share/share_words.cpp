#include "ui/share/share_words.h"

#include "ui/words.h"

namespace twenty48::ui {
namespace {

/// The square that is nearest to the tile's colour in the light theme; from 2048, a star.
QString emojiSquareOf(Tile tile)
{
    constexpr std::array squares{"▫️", "⬜", "🟨", "🟧", "🟧", "🟥", "🟥", "🟪", "🟪", "🟦", "🟩", "🌟"};
    return QString::fromUtf8(squares[std::min<std::size_t>(tile.rank(), squares.size() - 1)]);
}

QString squaresOf(const Board& board)
{
    QStringList rows(board.size().rows);
    for (int index = 0; index < board.size().cellCount(); ++index)
        rows[board.size().cellAt(index).row] += emojiSquareOf(board.tiles()[index]);
    return rows.join('\n');
}

QString medalOf(Tile top)
{
    const QString name = Words::medal(top);
    constexpr std::array medals{"🥇", "🥈", "🥉"};
    return name.isEmpty() ? name
                          : QString::fromUtf8(medals[std::max(Rules().goal.rank() - top.rank(), 0)]) + ' ' + name;
}

} // namespace

QString ShareWords::message(const GameSummary& game, const QString& code, int dailyStreak)
{
    const Tile top = game.position.board.topTile();
    return QStringList{
        Words::joined({QStringLiteral("Twenty48"), kind(game), game.day && game.isPlayers() ? medalOf(top) : QString(),
                       dailyStreak > 0 ? Words::streak(dailyStreak) : QString()}),
        Words::joined({tr("%1 points").arg(Words::points(game.position.score)), tr("top tile %1").arg(Words::tile(top)),
                       length(game), help(game)}),
        squaresOf(game.position.board), tr("Play the same game: %1").arg(code)}
        .join('\n');
}

QString ShareWords::kind(const GameSummary& game)
{
    QStringList parts;
    if (game.day)
        parts << Words::daily(*game.day);
    if (!game.day || game.rules != Rules())
        parts << Words::rules(game.rules);
    GameSummary rest = game;
    rest.day.reset();
    rest.facts = {};
    return Words::joined(parts + Words::tags(rest));
}

QString ShareWords::help(const GameSummary& game)
{
    const Facts& facts = game.facts;
    if (!facts.assisted())
        return game.ranked && game.origin == Origin::Dealt ? tr("no help") : QString();
    QStringList kinds;
    if (facts.undos > 0)
        kinds << tr("%Ln undo(s)", nullptr, static_cast<int>(facts.undos));
    if (facts.hints > 0)
        kinds << tr("%Ln hint(s)", nullptr, static_cast<int>(facts.hints));
    if (facts.autoplayed > 0)
        kinds << tr("%Ln move(s) by autoplay", nullptr, static_cast<int>(facts.autoplayed));
    if (facts.seedRepeated)
        kinds << tr("tiles seen before");
    return tr("assisted: %1").arg(QLocale().createSeparatedList(kinds));
}

QString ShareWords::length(const GameSummary& game)
{
    //: %1 is a number of moves, such as "12 moves".
    return game.over ? Words::moveCount(game.moves) : tr("%1 so far").arg(Words::moveCount(game.moves));
}

} // namespace twenty48::ui
