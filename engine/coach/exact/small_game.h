#pragma once

#include "engine/board.h"
#include "engine/coach/core/advice.h"
#include "engine/coach/core/bitboard.h"

#include <algorithm>
#include <optional>

namespace twenty48::coach::exact {

inline constexpr int mostCells = 9;

/// The tile limits: the highest rank that play can put in each place of a board's tiles, sorted largest first and
/// counted from 0. On 3x3 that is 1024, 512 and so on down to 4. No move or new tile takes a board out of them.
constexpr int rankLimit(Size size, int place)
{
    return size.cellCount() + 1 - place;
}

/// Above the tile sum of every board within the limits.
constexpr int tileSumLimit(Size size)
{
    return 2 << rankLimit(size, 0);
}

/// A board within the tile limits that plays and scores as `board` does. Nothing if there is none, or if the board
/// has more than `mostCells`.
std::optional<Board> withinTileLimits(Board board);

/// A board's ranks as the digits of one number, first cell lowest. Only the empty board is 0.
enum class Key : std::uint32_t {};

/// Ranks go up to 10, and 11^9 fits in 32 bits.
inline constexpr std::uint32_t keyRadix = 11;

/// Turns the boards of one size into keys, and back.
class KeyCoder {
public:
    /// A board's key in each reflection and rotation, the board itself first. An oblong has each of its four twice.
    using Images = std::array<Key, 8>;

    /// `size` is 2x2, 2x3, 2x4 or 3x3. Built on first use.
    static const KeyCoder& of(Size size);

    Images imagesOf(Bitboard board) const
    {
        const auto digits = [&](std::size_t byte, std::size_t image) {
            return m_digits[byte][board.bits >> 8 * byte & 0xff][image];
        };
        Lanes sums;
#pragma GCC unroll 1 // A loop that stays whole becomes vector operations.
        for (std::size_t image = 0; image < sums.size(); ++image) {
            sums[image] = digits(0, image) + digits(1, image) + digits(2, image) + digits(3, image) + digits(4, image) +
                          digits(5, image);
        }
        return std::bit_cast<Images>(sums);
    }

    /// The least of the images, and so the same for all of them.
    Key keyOf(Bitboard board) const
    {
        const auto images = std::bit_cast<Lanes>(imagesOf(board));
        std::uint32_t least = UINT32_MAX;
#pragma GCC unroll 1
        for (const std::uint32_t image : images)
            least = std::min(least, image);
        return Key{least};
    }

    Bitboard boardOf(Key key) const
    {
        Bitboard board;
        auto digits = static_cast<std::uint32_t>(key);
        for (const int shift : m_shifts) {
            board.bits |= std::uint64_t{digits % keyRadix} << shift;
            digits /= keyRadix;
        }
        return board;
    }

private:
    using Lanes = std::array<std::uint32_t, 8>;

    explicit KeyCoder(Size size);

    /// What each value of each byte of a bitboard's three top rows adds to the images.
    alignas(sizeof(Lanes)) std::array<std::array<Lanes, 256>, 6> m_digits{};
    /// Where each cell is in a bitboard.
    std::array<int, 9> m_shifts{};
};

/// A board after its slide and before its new tiles. Its value is the points still to come under perfect play.
struct Afterstate {
    Key key;
    /// Names its layer.
    int tileSum;
};

/// An afterstate and its value.
struct Solved {
    Key key{};
    /// How many table reads it takes to learn the value: 1 if it is stored.
    std::uint32_t reads = 0;
    double value = 0;
};

/// The rules of a small board, as expectimax needs them. Sums run in the order of a board's least image, so that all
/// its images get the same value to the bit.
class SmallGame {
public:
    /// `size` has at most nine cells, and replaces the one in `rules`.
    SmallGame(Size size, const Rules& rules);

    /// Only what decides values: there is no goal, and no more rows than columns.
    const Rules& rules() const { return m_rules; }
    const KeyCoder& coder() const { return *m_coder; }

    /// The value of `afterstate`, given `valueOf` each afterstate that can come next.
    template <class ValueOf>
    double expectedPoints(Afterstate afterstate, const ValueOf& valueOf) const
    {
        double mean = 0;
        forEachSpawn(m_coder->boardOf(afterstate.key), [&](Bitboard board, double chance, int growth) {
            double best = 0;
            const Slides moves = slides(board);
            for (std::size_t move = 0; move < moves.boards.size(); ++move) {
                if (moves.boards[move] == board)
                    continue;
                const Afterstate next{m_coder->keyOf(moves.boards[move]), afterstate.tileSum + growth};
                best = std::max(best, pointsOf(board, moves, move) + valueOf(next));
            }
            mean += chance * best;
        });
        return mean;
    }

    /// The values of the moves on `board`, which is within the tile limits, given `valueOf` their afterstates.
    template <class ValueOf>
    MoveValues moveValues(const Board& board, const ValueOf& valueOf) const
    {
        const auto points = [&](const Slid& slid) {
            return static_cast<double>(slid.gained.points()) + valueOf(afterstateOf(slid.board));
        };
        return valuesOfSlides(board, points, m_rules.scoring);
    }

    /// Calls `visit(board, chance, growth)` for each way that the new tiles can land; they add `growth` to the sum.
    template <class Visit>
    void forEachSpawn(Bitboard slid, const Visit& visit) const
    {
        const std::uint64_t empties = ~slid.occupied() & m_cells;
        const int free = std::popcount(empties);
        const int tiles = std::min(free, m_rules.spawnCount);
        double placings = free;
        for (int tile = 1; tile < tiles; ++tile)
            placings = placings * (free - tile) / (tile + 1);

        // `(subset - 1) & set` steps through the subsets of a set.
        for (std::uint64_t filled = empties; filled != 0; filled = (filled - 1) & empties) {
            if (std::popcount(filled) != tiles)
                continue;
            std::uint64_t fours = filled;
            do {
                const int fourCount = std::popcount(fours);
                if (const double chance = m_spawnChances[tiles - fourCount][fourCount]; chance > 0)
                    visit(Bitboard{slid.bits + filled + fours}, chance / placings, 2 * (tiles + fourCount));
                fours = (fours - 1) & filled;
            } while (fours != filled);
        }
    }

    Slides slides(Bitboard board) const { return slidesOf(board, m_rules.size); }

    /// What `move` earns on `board`, whose slides are `moves`.
    double pointsOf(Bitboard board, const Slides& moves, std::size_t move) const
    {
        constexpr auto flatPoints = static_cast<double>(pointsFor(tileFour, Scoring::Flat).points());
        if (m_rules.scoring == Scoring::Sum)
            return moves.points(move);
        return flatPoints * (std::popcount(board.occupied()) - std::popcount(moves.boards[move].occupied()));
    }

private:
    Afterstate afterstateOf(const Board& slid) const;

    Rules m_rules;
    const KeyCoder* m_coder;
    std::uint64_t m_cells;
    /// The chance that given cells get so many twos and so many fours, in one given order.
    std::array<std::array<double, Rules::maxSpawnCount + 1>, Rules::maxSpawnCount + 1> m_spawnChances{};
};

} // namespace twenty48::coach::exact
