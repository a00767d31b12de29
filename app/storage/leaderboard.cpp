#include "app/storage/leaderboard.h"

#include "app/storage/sql/blobs.h"
#include "app/storage/sql/database.h"
#include "app/storage/sql/game_table.h"

#include <map>
#include <ranges>

namespace twenty48::app {
namespace {

/// As in `isOwnPlay`.
constexpr std::string_view mostlyThePlayers = "autoplayed * 10 <= moves";

/// `records` are in order of their tiles.
template <typename Measure>
void keepIfLeast(std::vector<Milestone>& records, const Milestone& reached, Measure Milestone::* measure)
{
    const auto record = std::ranges::lower_bound(records, reached.tile, {}, &Milestone::tile);
    if (record == records.end() || record->tile != reached.tile)
        records.insert(record, reached);
    else if (reached.*measure < (*record).*measure)
        *record = reached;
}

} // namespace

Leaderboard::Marks Leaderboard::marksFor(const GameSummary& game) const
{
    Marks marks;
    m_database.read([&](Connection& database) {
        const Bests found = gameTable::bests(database, game.rules, game.id);
        marks.bests = {std::max(marks.bests.unaided, found.unaided), std::max(marks.bests.assisted, found.assisted)};
        const std::string others = " FROM games WHERE rules = ? AND ranked AND id <> ? AND ";
        const Connection::Values which{blobs::fromRules(game.rules), integer(game.id)};
        const int rank = database.value(("SELECT MAX(peak_rank)" + others).append(mostlyThePlayers), which).toInt();
        marks.topTile = std::max(marks.topTile, Tile::fromRank(std::clamp(rank, 0, Tile::maxRank)));
        // What the player built before the coach took over is still theirs.
        database.run(("SELECT milestones" + others + "NOT ").append(mostlyThePlayers), which,
                     [&](const Connection::Values& row) {
                         for (const Milestone& reached : blobs::toMilestones(row[0].toString()).reached)
                             marks.topTile = std::max(marks.topTile, reached.tile);
                     });
    });
    return marks;
}

std::vector<Score> Leaderboard::rivalsOf(const GameSummary& game) const
{
    // By id, since a game that waits to be written is read a second time.
    std::map<GameId, Score> scores;
    m_database.read([&](Connection& database) {
        database.run(
            std::string(
                "SELECT id, score FROM games WHERE rules = ? AND ranked AND touched AND NOT deleted AND id <> ? "
                "AND (NOT ? OR day IS NOT NULL) AND (? OR undos + hints + autoplayed + rehearsed = 0) AND ")
                .append(mostlyThePlayers),
            {blobs::fromRules(game.rules), integer(game.id), game.day.has_value(), game.facts.assisted()},
            [&](const Connection::Values& row) { scores[GameId{row[0].toLongLong()}] = Score(row[1].toULongLong()); });
    });
    const auto values = std::views::values(scores);
    return {values.begin(), values.end()};
}

Leaderboard::Placing Leaderboard::placingOf(const GameSummary& game) const
{
    const std::vector<Score> rivals = rivalsOf(game);
    const auto higher = std::ranges::count_if(rivals, [&](Score score) { return score > game.position.score; });
    return {static_cast<std::size_t>(higher) + 1, rivals.size() + 1};
}

Leaderboard::TileRecords Leaderboard::tileRecords(const Rules& rules, GameId except) const
{
    TileRecords records;
    const auto takeGame = [&](const Connection::Values& row) {
        const MilestoneLog log = blobs::toMilestones(row[0].toString());
        for (std::size_t index = 0; index < log.reached.size(); ++index) {
            keepIfLeast(records.fewestMoves, log.reached[index], &Milestone::moves);
            if (log.timeCounts(index))
                keepIfLeast(records.fastest, log.reached[index], &Milestone::time);
        }
    };
    m_database.read([&](Connection& database) {
        database.run("SELECT milestones FROM games WHERE rules = ? AND ranked AND id <> ?",
                     {blobs::fromRules(rules), integer(except)}, takeGame);
    });
    return records;
}

} // namespace twenty48::app
