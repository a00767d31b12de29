#pragma once

#include "app/storage/milestone_log.h"
#include "engine/history.h"
#include "engine/record.h"

#include <QtGlobal>

#include <memory>

namespace twenty48::app {

Timestamp now();

/// Milliseconds since 1970, but always above the one before, whatever the clock does.
enum class Revision : qint64 {};

/// A game in the player's library, as a plain value.
struct StoredGame {
    /// Gives the game an id of its own. It needs no database for that, so play can go on without one.
    explicit StoredGame(Record record);

    GameId id;
    Game game;
    Timestamp startedAt;
    Timestamp playedAt;
    /// Orders games as `playedAt` would, if no clock were ever set back.
    Revision recency{};
    std::set<std::size_t> bookmarks;
    MilestoneLog milestones;
    bool ranked;
    /// An untouched game is kept only while it is the current one.
    bool touched = false;
    bool deleted = false;

    bool logsMilestones() const { return game.setup().origin == Origin::Dealt && !game.facts().assisted(); }
    GameSummary summary() const;
    Record record() const;
};

/// A copy that stays as it is, whatever becomes of the game.
using GameSnapshot = std::shared_ptr<const StoredGame>;
/// The game itself, for the library to hold in place of a copy. Its owner may go on changing it, and saves each change.
using SharedGame = std::shared_ptr<const StoredGame>;

} // namespace twenty48::app
