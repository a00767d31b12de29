#include "tests/support/games.h"

#include <QString>
#include <QStringList>

namespace twenty48::testing {

Board boardOf(std::string_view text)
{
    const QStringList rows = QString::fromUtf8(text).split('/');
    const QStringList values = rows.join(' ').split(' ', Qt::SkipEmptyParts);
    Board board(Size{static_cast<int>(rows.size()), static_cast<int>(values.size() / rows.size())});
    for (int index = 0; index < board.size().cellCount(); ++index)
        board.tiles()[index] = Tile::fromValue(values[index].toULongLong()).value();
    return board;
}

Board randomBoard(Random& random, Size size, int topRank)
{
    Board board(size);
    for (Tile& tile : board.tiles())
        tile = random.below(3) == 0 ? Tile() : Tile::fromRank(1 + random.below(topRank));
    return board;
}

Size randomSize(Random& random)
{
    return {Size::minSide + random.below(7), Size::minSide + random.below(7)};
}

void playRandomly(Game& game, std::size_t moves, Seed choices)
{
    Random random(choices);
    const std::size_t target = game.moveCount() + moves;
    while (game.moveCount() < target) {
        if (!game.play(allDirections[random.below(4)]) && game.isOver())
            return;
    }
}

Game randomGame(const Rules& rules, Seed seed, std::size_t moves)
{
    Game game(Setup::dealt(rules, seed));
    playRandomly(game, moves, seed);
    return game;
}

} // namespace twenty48::testing
