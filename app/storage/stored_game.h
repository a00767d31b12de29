#pragma once

#include "engine/history.h"
#include "engine/record.h"

#include <QtGlobal>

#include <memory>

namespace twenty48::app {

Timestamp now();

/// Orders games by when they were last played: milliseconds since 1970, but always above the one before.
enum class Recency : qint64 {};

/// The tiles that a game built unaided, in order.
struct MilestoneLog {
    std::vector<Milestone> reached;
    /// The last this many came after the clock had paused.
    std::size_t afterPause = 0;

    void add(const Milestone& milestone, bool clockHasPaused)
    {
        reached.push_back(milestone);
        afterPause += clockHasPaused || afterPause > 0 ? 1 : 0;
    }

    bool timeCounts(std::size_t index) const { return index + afterPause < reached.size(); }
};

/// A game in the player's library, as a plain value.
struct StoredGame {
    /// Gives the game an id of its own. It needs no database for that, so play can go on without one.
    explicit StoredGame(Record record);

    GameId id;
    Game game;
    Timestamp startedAt;
    Timestamp playedAt;
    Recency recency{};
    std::set<std::size_t> bookmarks;
    MilestoneLog milestones;
    /// As in `GameSummary`.
    std::optional<std::chrono::minutes> onTimeIn;
    bool ranked;
    /// A game that is not begun is kept only while it is the current one.
    bool begun = false;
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
