#pragma once

#include "app/storage/connection.h"
#include "app/storage/stored_game.h"
#include "engine/formats/formats.h"

/// The queries on games, their turns, and scores brought from other programs.
namespace twenty48::app::gameTable {

/// Writes only the turns past `savedTurns`, so a move costs the same in a game of any length.
void save(Connection& database, const StoredGame& stored);
/// Null if there is no such game.
SharedGame load(Connection& database, GameId id);
/// A game that starts where the stored one stands, for when its turns cannot be read.
SharedGame loadLastPosition(Connection& database, GameId id);
void eraseIfUntouched(Connection& database, GameId id);
/// Frees the turns of deleted games. Their rows stay, so that a best never falls.
void purgeDeleted(Connection& database);

/// Touched games that are not deleted.
std::vector<GameSummary> list(Connection& database);
/// Like `list`, for daily games.
std::vector<GameSummary> listDailies(Connection& database);
std::size_t count(Connection& database);

/// The ranked game last played under `rules`, daily games aside.
std::optional<GameId> lastPlayed(Connection& database, const Rules& rules, bool strict);
/// A stored game with the same seed that stands at the same point.
std::optional<GameId> twinOf(Connection& database, const Game& game);

Bests bests(Connection& database, const Rules& rules);
/// For each tile, the fewest moves and the least time in any ranked game.
std::vector<Milestone> milestoneRecords(Connection& database, const Rules& rules);
/// Adding a score again changes nothing.
void addForeignScore(Connection& database, const formats::ForeignScore& score);

} // namespace twenty48::app::gameTable
