#pragma once

#include "engine/coach/bitboard.h"

#include <algorithm>

namespace twenty48::coach::exact {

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

} // namespace twenty48::coach::exact
