#pragma once

#include "engine/history.h"
#include "engine/record.h"

#include <memory>

namespace twenty48::app {

Timestamp now();

/// A game in the player's library.
struct StoredGame {
    /// Gives the game an id of its own. It needs no database for that, so play can go on without one.
    explicit StoredGame(Record record);

    GameId id;
    Game game;
    Timestamp startedAt;
    Timestamp playedAt;
    std::set<std::size_t> bookmarks;
    /// Only tiles that were built unaided.
    std::vector<Milestone> milestones;
    /// Always on the scale of `coach::reviewVersion`.
    std::optional<double> accuracy;
    bool ranked;
    /// An untouched game is kept only while it is the current one.
    bool touched = false;
    bool deleted = false;
    /// This many leading turns are in the database as they are here; nothing, until the first save.
    std::optional<std::size_t> savedTurns;

    GameSummary summary() const;
    Record record() const;
};

using SharedGame = std::shared_ptr<StoredGame>;

} // namespace twenty48::app
