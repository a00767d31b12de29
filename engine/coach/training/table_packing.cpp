#include "engine/coach/training/table_packing.h"

#include "engine/coach/endgame/board_map.h"
#include "engine/coach/support/sealed_file.h"

#include <algorithm>
#include <cmath>

namespace twenty48::coach {
namespace {

struct Visit {
    Bitboard board;
    /// The chance that one attempt at the endgame meets this afterstate.
    float share;
};

using Visits = std::map<int, std::vector<Visit>>;

/// An endgame begins with what the last merges left over: a few small tiles, in any place.
void addEntries(const EndgameTable& solved, int sum, BoardMap<Visit>& visits)
{
    constexpr int largestEntrySum = 56;
    constexpr float entryLayers = 20;
    if (sum > largestEntrySum)
        return;
    const EndgameTable::Layer& layer = solved.layers.at(sum);
    const std::vector<std::uint64_t> keys = layer.keys.all();
    std::vector<float> weights;
    float total = 0;
    for (std::size_t index = 0; index < keys.size(); ++index) {
        // Fewer tiles are likelier, and so are those near the walls, where play has pushed them.
        const Bitboard board = KeyPacker(solved.endgame).boardOf(keys[index]);
        const int remoteness = std::popcount(board.occupied()) + 2 * std::popcount(board.occupied() >> 48);
        total += weights.emplace_back(std::ldexp(layer.chances[index], -remoteness));
    }
    for (std::size_t index = 0; index < keys.size() && total > 0; ++index)
        visits[KeyPacker(solved.endgame).boardOf(keys[index])].share += weights[index] / total / entryLayers;
}

/// Of the moves that are all but best, always the first, which keeps play among fewer boards.
std::optional<Bitboard> usualAfterstate(const EndgameTable& solved, Bitboard board)
{
    constexpr double slack = 1e-6;
    const MoveValues chances = solved.chancesFrom(board);
    const double best = std::ranges::max(chances).value_or(0);
    if (best <= 0)
        return std::nullopt;
    const auto usual = std::ranges::find_if(chances, [&](auto chance) { return chance >= best - slack; });
    return solved.endgame.slides(board).boards[usual - chances.begin()];
}

/// Follows best play forward from the entries, a layer at a time.
Visits visitsOf(const EndgameTable& solved)
{
    constexpr float rarest = 2e-8F;
    const Endgame& endgame = solved.endgame;
    std::map<int, BoardMap<Visit>> arriving;
    Visits visits;
    for (const auto& [sum, layer] : solved.layers) {
        addEntries(solved, sum, arriving[sum]);
        std::vector<Visit>& here = visits[sum];
        arriving.extract(sum).mapped().forEach([&](Visit visit) {
            if (visit.share >= rarest)
                here.push_back(visit);
        });
        std::ranges::sort(here, {}, &Visit::board);
        for (const Tile tile : {tileTwo, tileFour}) {
            BoardMap<Visit>& next = arriving[sum + static_cast<int>(tile.value())];
            for (const auto [board, share] : here) {
                const std::uint64_t empties = endgame.empties(board);
                if (endgame.isWon(board) || empties == 0)
                    continue;
                const float each = share * endgame.chanceOf(tile) / static_cast<float>(std::popcount(empties));
                for (std::uint64_t rest = empties; rest != 0; rest &= rest - 1) {
                    if (const auto usual = usualAfterstate(solved, {board.bits | lowestBit(rest) * tile.rank()}))
                        next[*usual].share += each;
                }
            }
        }
    }
    return visits;
}

/// With room for the chances, but none filled in.
EndgameTable boardsMet(const Endgame& endgame, const Visits& visits, float leastShare)
{
    EndgameTable table{endgame};
    for (const auto& [sum, layer] : visits) {
        std::vector<std::uint64_t> keys;
        for (const auto [board, share] : layer) {
            if (share >= leastShare)
                keys.push_back(KeyPacker(endgame).keyOf(board));
        }
        if (!keys.empty())
            table.layers[sum] = {SortedKeys(keys), std::vector<float>(keys.size())};
    }
    return table;
}

} // namespace

/// 1. Find how often best play meets each afterstate.
/// 2. Bisect for the rarest share that the file has room for.
/// 3. Copy the chances of the afterstates that are met at least that often.
EndgameTable packTable(const EndgameTable& solved, std::size_t maxBytes)
{
    if (const std::size_t least = EndgameTable{solved.endgame}.fileBytes(); least > maxBytes)
        throw WeightsError("even an empty table takes " + std::to_string(least) + " bytes");
    const Visits visits = visitsOf(solved);

    float tooRare = 1e-9F;
    float fits = 4;
    while (fits > 1.005F * tooRare) {
        const float middle = std::sqrt(tooRare * fits);
        (boardsMet(solved.endgame, visits, middle).fileBytes() <= maxBytes ? fits : tooRare) = middle;
    }

    EndgameTable packed = boardsMet(solved.endgame, visits, fits);
    for (auto& [sum, layer] : packed.layers) {
        std::ranges::transform(layer.keys.all(), layer.chances.begin(), [&](std::uint64_t key) {
            return *solved.chanceOf(KeyPacker(solved.endgame).boardOf(key));
        });
    }
    return packed;
}

} // namespace twenty48::coach
