#include "tests/coach/fixtures.h"

#include "engine/move.h"
#include "tests/support/system.h"

#include <algorithm>
#include <cmath>

namespace twenty48::testing {

const coach::Coach& shippedCoach()
{
    static const coach::Coach coach(shippedWeights);
    return coach;
}

std::filesystem::path pathIn(const QTemporaryDir& folder, const std::string& name)
{
    return pathOf(folder.path()) / name;
}

Game coachedGame(const Rules& rules, Seed seed, std::size_t maxMoves, coach::Level level)
{
    Game game(Setup::dealt(rules, seed));
    coach::autoplay(game, playerOf(shippedCoach(), rules, level), maxMoves);
    return game;
}

std::vector<coach::GradedMove> verdictsOf(const coach::Coach& coach, const Game& game)
{
    return review(coach, game.rules(), game.setup().start.board, game.playedTurns());
}

bool fitsBoard(const coach::Advice& advice, const Board& board)
{
    return advice.move == coach::bestOf(advice.values) && std::ranges::all_of(allDirections, [&](Direction direction) {
               const std::optional<double> value = advice.values[indexOf(direction)];
               return value.has_value() == canMove(board, direction) && value.value_or(0) >= 0 &&
                      std::isfinite(value.value_or(0));
           });
}

} // namespace twenty48::testing
