#include "app/storage/leaderboard.h"

#include "app/storage/sql/blobs.h"
#include "app/storage/sql/database.h"
#include "app/storage/sql/game_table.h"

namespace twenty48::app {
namespace {

/// As in `GameSummary::isCoachs`.
constexpr const char* mostlyThePlayers = "autoplayed * 10 <= moves";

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
    marks.bests =
        m_database.read([&](Connection& database) { return gameTable::bests(database, game.rules, game.id); });
    const std::string others = " FROM games WHERE rules = ? AND ranked AND id <> ? AND ";
    const QVariantList which{blobs::fromRules(game.rules), integer(game.id)};
    const int rank = m_database.value("SELECT MAX(peak_rank)" + others + mostlyThePlayers, which).toInt();
    marks.topTile = Tile::fromRank(std::clamp(rank, 0, Tile::maxRank));
    // What the player built before the coach took over is still theirs.
    for (const QVariantList& row : m_database.rows("SELECT milestones" + others + "NOT " + mostlyThePlayers, which)) {
        for (const Milestone& reached : blobs::toMilestones(row[0].toString()).reached)
            marks.topTile = std::max(marks.topTile, reached.tile);
    }
    return marks;
}

std::vector<Score> Leaderboard::rivalsOf(const GameSummary& game) const
{
    const std::string query =
        "SELECT score FROM games WHERE rules = ? AND ranked AND finished AND NOT deleted AND id <> ? "
        "AND (NOT ? OR day IS NOT NULL) AND (? OR undos + hints + autoplayed + repeated_seed = 0) AND ";
    std::vector<Score> scores;
    for (const QVariantList& row :
         m_database.rows(query + mostlyThePlayers,
                         {blobs::fromRules(game.rules), integer(game.id), game.day.has_value(), game.facts.assisted()}))
        scores.emplace_back(row[0].toULongLong());
    return scores;
}

std::optional<GameId> Leaderboard::bestBeside(const GameSummary& game) const
{
    const QVariant id =
        m_database.value("SELECT id FROM games WHERE rules = ? AND ranked AND finished AND NOT deleted AND id <> ? "
                         "AND undos + hints + autoplayed + repeated_seed = 0 ORDER BY score DESC LIMIT 1",
                         {blobs::fromRules(game.rules), integer(game.id)});
    return id.isNull() ? std::nullopt : std::optional(GameId{id.toLongLong()});
}

Leaderboard::Placing Leaderboard::placingOf(const GameSummary& game) const
{
    const std::vector<Score> rivals = rivalsOf(game);
    const auto higher = std::ranges::count_if(rivals, [&](Score score) { return score > game.position.score; });
    return {static_cast<std::size_t>(higher) + 1, rivals.size() + 1};
}

Leaderboard::Tally Leaderboard::tallyBefore(const GameSummary& game) const
{
    const std::string query =
        "SELECT COUNT(*), TOTAL(peak_rank >= ?) FROM games WHERE rules = ? AND ranked AND id <> ? AND "
        "(finished OR peak_rank >= ?) AND ";
    const int goal = game.rules.goal.rank();
    Tally tally;
    for (const QVariantList& row :
         m_database.rows(query + mostlyThePlayers, {goal, blobs::fromRules(game.rules), integer(game.id), goal}))
        tally = {static_cast<std::size_t>(row[0].toLongLong()), static_cast<std::size_t>(row[1].toLongLong())};
    return tally;
}

Leaderboard::TileRecords Leaderboard::tileRecords(const Rules& rules, GameId except) const
{
    TileRecords records;
    for (const QVariantList& row :
         m_database.rows("SELECT milestones FROM games WHERE rules = ? AND ranked AND id <> ?",
                         {blobs::fromRules(rules), integer(except)})) {
        const MilestoneLog log = blobs::toMilestones(row[0].toString());
        for (std::size_t index = 0; index < log.reached.size(); ++index) {
            keepIfLeast(records.fewestMoves, log.reached[index], &Milestone::moves);
            if (log.timeCounts(index))
                keepIfLeast(records.fastest, log.reached[index], &Milestone::time);
        }
    }
    return records;
}

} // namespace twenty48::app
