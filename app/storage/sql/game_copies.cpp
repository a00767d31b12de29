#include "app/storage/sql/game_copies.h"

#include "app/storage/sql/blobs.h"
#include "app/storage/sql/sources.h"

namespace twenty48::app {
namespace {

struct Copy {
    Connection* source = nullptr;
    GameRow row;
    /// Only its last position, if the turns were purged or cannot be read.
    std::optional<StoredGame> stored = {};
    bool lostTurns = false;

    const Game& game() const { return stored->game; }
    const Facts& facts() const { return row.summary.facts; }
};

/// The target's comes first.
std::vector<Copy> rowsOf(GameId id, Connection& target, std::span<Connection* const> sources)
{
    std::vector<Copy> copies;
    const auto look = [&](Connection* source) {
        tryToRead([&] {
            if (const std::optional<GameRow> row = gameTable::rowAsFound(*source, id))
                copies.push_back({source, *row});
        });
    };
    look(&target);
    std::ranges::for_each(sources, look);
    return copies;
}

/// Leaves the copies that are worth comparing, each with its game.
void readGames(std::vector<Copy>& copies)
{
    std::vector<Copy> read;
    for (Copy& copy : copies) {
        if (std::ranges::any_of(read, [&](const Copy& other) { return !other.lostTurns && other.row == copy.row; }))
            continue;
        copy.lostTurns =
            !tryToRead([&] { copy.stored = gameTable::load(*copy.source, copy.row); }) && !copy.row.isPurged();
        if (copy.stored || tryToRead([&] { copy.stored = gameTable::lastPositionOf(copy.row); }))
            read.push_back(std::move(copy));
    }

    // A damaged copy has nothing to add to a sound one that is as new, or that stands at the same point.
    const auto isSound = [](const Copy& copy) { return copy.row.sealed && !copy.lostTurns; };
    const auto isRedundant = [&](const Copy& copy) {
        return !isSound(copy) && std::ranges::any_of(read, [&](const Copy& sound) {
            return isSound(sound) && (sound.row.revision == copy.row.revision ||
                                      (sound.row.summary.position == copy.row.summary.position &&
                                       sound.facts().unaidedScore >= copy.facts().unaidedScore));
        });
    };
    std::vector<bool> redundant;
    std::ranges::transform(read, std::back_inserter(redundant), isRedundant);
    copies.clear();
    for (std::size_t index = 0; index < read.size(); ++index) {
        if (!redundant[index])
            copies.push_back(std::move(read[index]));
    }
}

/// The facts as they are, unless the score shows them to be wrong.
Facts believableFacts(const Copy& copy)
{
    Facts facts = copy.facts();
    const Score score = copy.row.summary.position.score;
    const bool isUnaided = !facts.assisted() && copy.row.summary.origin == Origin::Dealt;
    if (isUnaided && (!copy.row.sealed || facts.unaidedScore < score))
        facts.unaidedScore = facts.peakScore = score;
    if (!copy.row.sealed) {
        facts.peakScore = std::max(facts.peakScore, score);
        facts.unaidedScore = std::min(facts.unaidedScore, facts.peakScore);
    }
    return facts;
}

/// None of the facts ever falls in play.
Facts mostOf(const Facts& one, const Facts& other)
{
    return {.timePlayed = std::max(one.timePlayed, other.timePlayed),
            .undos = std::max(one.undos, other.undos),
            .hints = std::max(one.hints, other.hints),
            .autoplayed = std::max(one.autoplayed, other.autoplayed),
            .unaidedScore = std::max(one.unaidedScore, other.unaidedScore),
            .peakScore = std::max(one.peakScore, other.peakScore),
            .peakTile = std::max(one.peakTile, other.peakTile),
            .rehearsed = one.rehearsed || other.rehearsed};
}

/// Whether playing on from `earlier` can have led to `later`, so that nothing is lost with `earlier`.
bool follows(const Copy& later, const Copy& earlier)
{
    const Facts facts = believableFacts(later);
    if (mostOf(facts, believableFacts(earlier)) != facts)
        return false;
    if (later.row.isPurged() || earlier.row.isPurged())
        return true;
    const std::span<const Turn> turns = later.game().turns();
    const std::span<const Turn> earlierTurns = earlier.game().turns();
    return later.game().setup().start == earlier.game().setup().start &&
           (facts.undos > earlier.facts().undos ||
            std::ranges::equal(turns.first(std::min(turns.size(), earlierTurns.size())), earlierTurns));
}

const Copy& furthestOf(const std::vector<Copy>& copies)
{
    const Copy* furthest = &copies.front();
    for (const Copy& copy : copies) {
        const bool isAhead = follows(copy, *furthest);
        const bool isBehind = follows(*furthest, copy);
        if (isAhead != isBehind ? isAhead : copy.row.revision > furthest->row.revision)
            furthest = &copy;
    }
    return *furthest;
}

void keepApart(Connection& target, const Copy& copy)
{
    StoredGame apart = *copy.stored;
    // From what it holds, so that merging it again finds it there.
    const qint64 mark = blobs::checksumOf(blobs::fromChunk(copy.row.summary.position, apart.game.turns()));
    apart.id = GameId{static_cast<qint64>(apart.id) ^ (mark | 1)};
    apart.ranked = false;
    if (!gameTable::rowAsFound(target, apart.id))
        gameTable::save(target, apart, copy.row.revision);
}

} // namespace

bool mergeCopiesOf(GameId id, Connection& target, std::span<Connection* const> sources)
{
    // 1. Most games are the same everywhere, and need no reading.
    std::vector<Copy> copies = rowsOf(id, target, sources);
    const std::optional<GameRow> before =
        !copies.empty() && copies.front().source == &target ? std::optional(copies.front().row) : std::nullopt;
    if (before && before->sealed && std::ranges::all_of(copies, [&](const Copy& copy) { return copy.row == before; }))
        return false;
    readGames(copies);
    if (copies.empty())
        return false;

    // 2. The furthest copy gives the moves, and all of them give the facts: no best falls, and no help is forgotten.
    const Copy& furthest = furthestOf(copies);
    GameRow row = furthest.lostTurns ? GameRow::of(*furthest.stored, furthest.row.revision) : furthest.row;
    row.sealed = true;
    row.summary.facts = believableFacts(furthest);
    const Copy* newest = &furthest;
    for (const Copy& copy : copies) {
        row.summary.facts = mostOf(row.summary.facts, believableFacts(copy));
        if (copy.row.revision > newest->row.revision)
            newest = &copy;
        if (copy.row.touched && !row.deleted && !copy.row.isPurged() && !follows(furthest, copy))
            keepApart(target, copy);
    }
    // 3. An older copy may have been deleted or bookmarked while the furthest was out of sight.
    if (newest != &furthest && !row.isPurged()) {
        row.deleted = newest->row.deleted;
        std::set<std::size_t> bookmarks = furthest.stored->bookmarks;
        std::ranges::copy_if(newest->stored->bookmarks, std::inserter(bookmarks, bookmarks.end()),
                             [&](std::size_t move) { return move <= row.turnCount; });
        row.bookmarks = blobs::fromBookmarks(bookmarks);
    }
    // 4. What is like none of its copies is newer than all of them.
    if (row != newest->row)
        row.revision = Revision{std::min<qint64>(static_cast<qint64>(newest->row.revision), 1LL << 62) + 1};
    if (row == before)
        return false;

    gameTable::eraseTurns(target, id);
    if (!row.isPurged())
        gameTable::save(target, *furthest.stored, row.revision);
    gameTable::saveRow(target, row);
    return row.touched && !row.deleted;
}

} // namespace twenty48::app
