#pragma once

#include "app/storage/library.h"
#include "tests/support/games.h"

namespace twenty48::testing {

inline app::SharedGame storedGame(Game game)
{
    auto stored = std::make_shared<app::StoredGame>(Record{std::move(game)});
    stored->touched = true;
    return stored;
}

inline bool isSameGame(const app::SharedGame& stored, const Game& game)
{
    return stored && stored->game.setup() == game.setup() && std::ranges::equal(stored->game.turns(), game.turns()) &&
           stored->game.moveCount() == game.moveCount() && stored->game.board() == game.board() &&
           stored->game.facts() == game.facts();
}

} // namespace twenty48::testing
