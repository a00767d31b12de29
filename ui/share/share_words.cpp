#include "ui/share/share_words.h"

#include "ui/words.h"

#include <QDate>

#include <algorithm>
#include <functional>

namespace twenty48::ui {
namespace {

/// The square that is nearest to the tile's colour in the light theme.
QString emojiSquareOf(Tile tile)
{
    constexpr std::array squares{"⬜", "🟨", "🟧", "🟧", "🟥", "🟥", "🟪", "🟪", "🟦", "🟩", "🟨", "🟩"};
    return QString::fromUtf8(tile.rank() <= std::ssize(squares) ? squares[tile.rank() - 1] : "⬛");
}

/// One line, whatever the board's size. A grid of squares would hide the values, and fill a screen reader's ears.
QString largestTilesOf(const Board& board)
{
    constexpr qsizetype mostShown = 4;
    std::vector<Tile> tiles(board.tiles().begin(), board.tiles().end());
    std::ranges::sort(tiles, std::greater());
    QStringList shown;
    for (const Tile tile : tiles) {
        if (!tile.isEmpty() && shown.size() < mostShown)
            shown << emojiSquareOf(tile) + ' ' + Words::tile(tile);
    }
    return shown.join("  ");
}

} // namespace

QString ShareWords::message(const GameSummary& game, const QString& code)
{
    return QStringList{
        Words::joined({QStringLiteral("Twenty48"), kind(game)}),
        Words::joined({tr("%1 points").arg(Words::points(game.position.score)), length(game), help(game)}),
        largestTilesOf(game.position.board), tr("Play the same game: %1").arg(code)}
        .join('\n');
}

QString ShareWords::kind(const GameSummary& game)
{
    QStringList parts;
    // Friends elsewhere write dates in another order.
    if (game.day)
        parts << tr("Daily %1").arg(Words::dateOf(*game.day).toString(Qt::ISODate));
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
